<UIView trait="screen">
    <UIView
        id="ticket"
        top="safeAreaInsets.top + 20"
        trait="ticket">

        <UIView
            id="badge"
            trait="badge"
        />
        <UILabel
            id="route"
            text="Basel to Milan"
            trait="headline"
        />
        <UIButton
            id="book"
            trait="action"
        />
    </UIView>
</UIView>

<!-- A profile's header, as nested stack views. -->
<UIView backgroundColor="systemBackground">
    <UIStackView
        axis="vertical"
        id="header"
        left="20"
        spacing="12"
        top="safeAreaInsets.top + 20"
        width="100% - 40">

        <UILabel
            font="title1 bold"
            id="name"
            text="Harbour Bakery"
        />
        <UILabel
            id="about"
            numberOfLines="0"
            text="Sourdough, rye and cardamom buns, baked every morning by the ferry pier."
        />
        <UIStackView
            distribution="fillEqually"
            id="actions"
            spacing="8">

            <UIButton
                height="44"
                id="follow"
                title="Follow"
            />
            <UIButton
                height="44"
                id="message"
                title="Message"
            />
            <UIButton
                height="44"
                id="share"
                title="Share"
            />
        </UIStackView>
    </UIStackView>
</UIView>

<!-- An order's progress, driven by the state in Order.state.json. -->
<UIView backgroundColor="systemBackground">
    <macro name="content" value="100% - 32"/>

    <UILabel
        font="title2 bold"
        id="title"
        left="16"
        text="Order {order.number}"
        top="safeAreaInsets.top + 16"
        width="content"
    />
    <UILabel
        id="delay"
        isHidden="order.minutesLate == 0"
        left="16"
        numberOfLines="0"
        text="Sorry, {order.customer}: your delivery is running {order.minutesLate} minutes late."
        textColor="#c93400"
        top="previous.bottom + 8"
        width="content"
    />
    <UIView
        backgroundColor="#e5e5ea"
        height="6"
        id="track"
        left="16"
        top="previous.bottom + 16"
        width="content">

        <UIView
            backgroundColor="order.minutesLate > 0 ? #ff9500 : #34c759"
            id="progress"
            width="100% * (order.step + 1) / 4"
        />
    </UIView>
    <UILabel
        font="footnote"
        id="step"
        left="16"
        text="{steps[order.step]}"
        top="previous.bottom + 8"
    />
</UIView>

<!-- A sign-in screen. It needs no other field. -->
<UIView backgroundColor="systemBackground">
    <macro name="margin" value="24"/>
    <macro name="column" value="min(100% - 2 * margin, 420)"/>

    <UILabel
        center.x="50%"
        font="34 bold"
        id="title"
        text="Welcome back"
        top="safeAreaInsets.top + 48"
        width="column"
    />
    <UILabel
        center.x="50%"
        id="subtitle"
        numberOfLines="0"
        text="Sign in to see your trips, tickets and saved places on every device."
        textColor="#6c6c70"
        top="previous.bottom + 8"
        width="column"
    />
    <UITextField
        borderStyle="roundedRect"
        center.x="50%"
        height="44"
        id="email"
        keyboardType="emailAddress"
        placeholder="Email"
        top="previous.bottom + 32"
        width="column"
    />
    <UITextField
        borderStyle="roundedRect"
        center.x="50%"
        height="44"
        id="password"
        isSecureTextEntry="true"
        placeholder="Password"
        top="previous.bottom + 12"
        width="column"
    />
    <UIButton
        backgroundColor="#007aff"
        center.x="50%"
        height="50"
        id="signIn"
        layer.cornerRadius="height / 2"
        title="Sign in"
        titleColor="white"
        top="previous.bottom + 24"
        width="column"
    />
    <UIButton
        bottom="100% - max(safeAreaInsets.bottom, 16)"
        center.x="50%"
        height="44"
        id="forgot"
        title="Forgot your password?"
        titleColor="#007aff"
    />
</UIView>

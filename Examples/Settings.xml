<!-- Three rows made from the template in SettingsRow.xml. -->
<UIScrollView backgroundColor="systemGroupedBackground">
    <UIView
        caption="Notifications"
        template="SettingsRow.xml">

        <UISwitch
            id="notifications"
            isOn="true"
        />
    </UIView>
    <UIView
        caption="Download over mobile data"
        template="SettingsRow.xml">

        <UISwitch id="mobileData"/>
    </UIView>
    <UIView
        caption="Version"
        template="SettingsRow.xml">

        <UILabel
            id="version"
            text="4.2.1"
            textColor="secondaryLabel"
            width="auto"
        />
    </UIView>
</UIScrollView>

<!-- A template: a title, and at the right whatever the importer puts inside. -->
<UIView
    backgroundColor="secondarySystemGroupedBackground"
    height="52"
    top="previous.bottom + 1">

    <param name="caption" type="String"/>

    <UILabel
        center.y="50%"
        left="16"
        text="{caption}"
        width="next.left - 8 - left"
    />
    <UIView
        center.y="50%"
        height="auto"
        right="100% - 16"
        width="auto">

        <children/>
    </UIView>
</UIView>

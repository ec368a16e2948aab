<!-- A table whose rows, from Inbox.data.json, are as tall as their text. -->
<UITableView id="inbox">
    <UITableViewHeaderFooterView
        height="32"
        reuseIdentifier="day">

        <UILabel
            center.y="50%"
            font="13 semibold"
            left="16"
            text="{day}"
        />
    </UITableViewHeaderFooterView>
    <UITableViewCell
        height="auto + 12"
        reuseIdentifier="message">

        <UILabel
            font="{isUnread ? 'semibold' : 'regular'}"
            left="16"
            text="{sender}"
            top="12"
            width="100% - 32"
        />
        <UILabel
            font="15"
            left="16"
            numberOfLines="2"
            text="{preview}"
            textColor="gray"
            top="previous.bottom + 2"
            width="100% - 32"
        />
    </UITableViewCell>
</UITableView>

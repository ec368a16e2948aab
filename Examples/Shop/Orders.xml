<UIView backgroundColor="systemBackground">
    <UILabel
        height="44"
        id="back"
        leading="16"
        onTap="Home.xml"
        text="{strings.back}"
        textColor="brand"
        top="safeAreaInsets.top + 16"
        width="100% - 32"
    />
    <UITableView
        height="100% - top"
        id="orders"
        top="previous.bottom">

        <for each="order" in="orders" key="order.number">
            <UITableViewCell
                height="64"
                onTap="Product.xml?state=content/products/{order.sku}.json">

                <UIImageView
                    clipsToBounds="true"
                    height="48"
                    image="{origin}/v1/layouts/shop/photos/{order.sku}.svg"
                    layer.cornerRadius="8"
                    leading="16"
                    top="8"
                    width="48"
                />
                <UILabel
                    font="17 semibold"
                    leading="76"
                    text="{strings.order(order.number)}"
                    top="11"
                />
                <UILabel
                    font="15"
                    leading="76"
                    text="{formatDate(order.date, 'medium')}"
                    textColor="secondaryLabel"
                    top="previous.bottom + 2"
                />
                <UILabel
                    center.y="50%"
                    text="{formatCurrency(order.total, 'EUR')}"
                    trailing="16"
                />
            </UITableViewCell>
        </for>
    </UITableView>
</UIView>

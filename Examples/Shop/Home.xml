<UIScrollView backgroundColor="systemBackground">
    <UIStackView
        axis="vertical"
        left="16"
        spacing="12"
        top="16"
        width="100% - 32">

        <UILabel
            font="largeTitle bold"
            id="title"
            text="{strings.title}"
        />
        <UILabel
            height="max(auto, 44)"
            id="orders"
            onTap="Orders.xml"
            text="{strings.orders}"
            textColor="brand"
        />
        <for each="shelf" in="shelves" key="shelf.id">
            <UILabel
                font="title2 bold"
                numberOfLines="0"
                text="{shelf.title[strings.language]}"
            />
            <if test="shelf.products.isEmpty">
                <UILabel
                    text="{strings.soldOut}"
                    textColor="secondaryLabel"
                />
            </if>
            <else>
                <UICollectionView
                    collectionViewLayout.scrollDirection="horizontal"
                    height="200">

                    <for each="product" in="shelf.products" key="product.sku">
                        <UICollectionViewCell
                            height="200"
                            onTap="Product.xml?state=content/products/{product.sku}.json"
                            width="140">

                            <UIImageView
                                clipsToBounds="true"
                                height="140"
                                image="{origin}/v1/layouts/shop/photos/{product.sku}.svg"
                                layer.cornerRadius="12"
                                width="140"
                            />
                            <UILabel
                                font="17 semibold"
                                text="{product.name[strings.language]}"
                                top="previous.bottom + 6"
                                width="100%"
                            />
                            <UILabel
                                font="15"
                                text="{formatCurrency(product.salePrice ?? product.price, 'EUR')}"
                                textColor="product.salePrice == nil ? secondaryLabel : brand"
                                top="previous.bottom + 2"
                                width="100%"
                            />
                        </UICollectionViewCell>
                    </for>
                </UICollectionView>
            </else>
        </for>
    </UIStackView>
</UIScrollView>

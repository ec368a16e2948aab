<UIScrollView backgroundColor="systemBackground">
    <UIStackView
        axis="vertical"
        left="16"
        spacing="12"
        top="16"
        width="100% - 32">

        <UILabel
            height="max(auto, 44)"
            id="back"
            onTap="Home.xml"
            text="{strings.back}"
            textColor="brand"
        />
        <UIImageView
            clipsToBounds="true"
            contentMode="scaleAspectFill"
            height="280"
            image="{origin}/v1/layouts/shop/photos/{product.sku}.svg"
            layer.cornerRadius="16"
        />
        <UILabel
            font="title1 bold"
            id="name"
            numberOfLines="0"
            text="{product.name[strings.language]}"
        />
        <UILabel
            font="title3"
            id="price"
            text="{formatCurrency(product.salePrice ?? product.price, 'EUR')}"
        />
        <if test="product.salePrice != nil">
            <UILabel
                font="headline"
                text="{strings.sale}"
                textColor="brand"
            />
        </if>
        <UILabel
            font="body"
            numberOfLines="0"
            text="{story[strings.language]}"
        />
        <UILabel
            font="title2 bold"
            text="{strings.reviews}"
        />
        <for each="review" in="reviews">
            <UIStackView
                axis="vertical"
                spacing="2">

                <UILabel
                    font="headline"
                    numberOfLines="0"
                    text="{strings.stars(formatNumber(review.stars))}"
                />
                <UILabel
                    font="subheadline"
                    numberOfLines="0"
                    text="{review.author}, {formatDate(review.date, 'long')}"
                    textColor="secondaryLabel"
                />
            </UIStackView>
        </for>
        <if test="reviews.isEmpty">
            <UILabel
                numberOfLines="0"
                text="{strings.noReviews}"
                textColor="secondaryLabel"
            />
        </if>
    </UIStackView>
</UIScrollView>

// The stand-in of UIKit.swift, for Objective-C on GNUstep. The check adds the instance variables and `@synthesize`
// lines that GCC's runtime needs, here and in generated code alike.
#import <Foundation/Foundation.h>
#include <float.h>
#include <math.h>

typedef NSPoint CGPoint;
typedef NSSize CGSize;
typedef NSRect CGRect;
typedef struct { CGFloat top, left, bottom, right; } UIEdgeInsets;
typedef struct { CGFloat top, leading, bottom, trailing; } NSDirectionalEdgeInsets;
typedef struct { CGFloat angle; } CGAffineTransform;
typedef float UILayoutPriority;
#define UIEdgeInsetsMake(...) ((UIEdgeInsets){__VA_ARGS__})
#define NSDirectionalEdgeInsetsMake(...) ((NSDirectionalEdgeInsets){__VA_ARGS__})
#define CGAffineTransformIdentity ((CGAffineTransform){0})
#define CGAffineTransformRotate(transform, angle) ((CGAffineTransform){angle})
#define CGPointEqualToPoint NSEqualPoints
#define CGSizeEqualToSize NSEqualSizes
#define CGPointZero NSZeroPoint
#define CGRectMake(x, y, width, height) ((CGRect){{x, y}, {width, height}})
#define CGSizeMake(width, height) ((CGSize){width, height})
#define CGPointMake(x, y) ((CGPoint){x, y})
#define CGRectZero NSZeroRect
#define UILayoutFittingCompressedSize NSZeroSize
// GNUstep has no translations to look in.
#undef NSLocalizedString
#define NSLocalizedString(key, comment) (key)
#undef NSLocalizedStringWithDefaultValue
#define NSLocalizedStringWithDefaultValue(key, table, bundle, value, comment) (value)
#ifndef CGFLOAT_MAX
#define CGFLOAT_MAX DBL_MAX
#endif

#define UIFontWeightMedium 1
#define UIFontWeightSemibold 2
#define UIFontWeightBold 3
#define UIFontWeightTrait @"weight"
#define UIFontDescriptorTraitsAttribute @"traits"
#define UIFontTextStyleBody @"body"
#define UIFontTextStyleFootnote @"footnote"
#define UIFontTextStyleHeadline @"headline"
#define UIFontTextStyleSubheadline @"subheadline"
#define UIFontTextStyleLargeTitle @"largeTitle"
#define UIFontTextStyleTitle1 @"title1"
#define UIFontTextStyleTitle2 @"title2"
#define UIFontDescriptorFamilyAttribute @"family"
#define NSFontAttributeName @"font"
#define NSForegroundColorAttributeName @"foregroundColor"
#define NSShadowAttributeName @"shadow"
#define NSUnderlineStyleAttributeName @"underlineStyle"
#define NSParagraphStyleAttributeName @"paragraphStyle"

enum { UIFontDescriptorTraitItalic = 1, NSUnderlineStyleSingle = 1 };
enum { UILayoutPriorityRequired = 1000, UILayoutPriorityFittingSizeLevel = 50 };
enum { UILayoutPriorityDefaultHigh = 750, UILayoutPriorityDefaultLow = 250 };
typedef enum { NSTextAlignmentLeft, NSTextAlignmentCenter, NSTextAlignmentRight, NSTextAlignmentNatural } NSTextAlignment;
typedef enum { NSLineBreakByWordWrapping, NSLineBreakByTruncatingTail, NSLineBreakByTruncatingMiddle } NSLineBreakMode;
typedef enum { UIKeyboardTypeDefault, UIKeyboardTypeEmailAddress } UIKeyboardType;
typedef enum { UIUserInterfaceSizeClassCompact, UIUserInterfaceSizeClassRegular } UIUserInterfaceSizeClass;
typedef enum {
    UIUserInterfaceLayoutDirectionLeftToRight,
    UIUserInterfaceLayoutDirectionRightToLeft
} UIUserInterfaceLayoutDirection;
typedef enum { UIViewContentModeScaleToFill, UIViewContentModeScaleAspectFit } UIViewContentMode;
typedef enum { UIControlStateNormal } UIControlState;
typedef enum { UIControlEventTouchUpInside, UIControlEventValueChanged } UIControlEvents;
typedef enum { UIButtonTypeCustom, UIButtonTypeSystem } UIButtonType;
typedef enum { UITextBorderStyleNone, UITextBorderStyleRoundedRect } UITextBorderStyle;
typedef enum { UILayoutConstraintAxisHorizontal, UILayoutConstraintAxisVertical } UILayoutConstraintAxis;
typedef enum { UIStackViewDistributionFill, UIStackViewDistributionFillEqually } UIStackViewDistribution;
typedef enum { UIStackViewAlignmentFill, UIStackViewAlignmentLeading } UIStackViewAlignment;
typedef enum { UITableViewStylePlain } UITableViewStyle;
typedef enum { UITableViewCellStyleDefault, UITableViewCellStyleSubtitle } UITableViewCellStyle;
typedef enum { UICollectionViewScrollDirectionVertical } UICollectionViewScrollDirection;
typedef enum {
    UIScrollViewContentInsetAdjustmentAutomatic,
    UIScrollViewContentInsetAdjustmentNever
} UIScrollViewContentInsetAdjustmentBehavior;

@class UITableViewCell, UIViewController;

@interface UITraitCollection : NSObject
@property (nonatomic) UIUserInterfaceSizeClass horizontalSizeClass;
@end

@interface UIColor : NSObject
@property (nonatomic) void *CGColor;
+ (UIColor *)whiteColor;
+ (UIColor *)grayColor;
+ (UIColor *)lightGrayColor;
+ (UIColor *)tintColor;
+ (UIColor *)secondaryLabelColor;
+ (UIColor *)systemBackgroundColor;
+ (UIColor *)systemGroupedBackgroundColor;
+ (UIColor *)secondarySystemGroupedBackgroundColor;
+ (UIColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha;
@end

@interface UIFontDescriptor : NSObject
@property (nonatomic, copy) NSString *words;
@property (nonatomic) uint32_t symbolicTraits;
+ (UIFontDescriptor *)fontDescriptorWithFontAttributes:(NSDictionary *)attributes;
- (UIFontDescriptor *)fontDescriptorByAddingAttributes:(NSDictionary *)attributes;
- (UIFontDescriptor *)fontDescriptorWithSymbolicTraits:(uint32_t)symbolicTraits;
@end

@interface NSMutableParagraphStyle : NSObject
@property (nonatomic) CGFloat lineSpacing;
@property (nonatomic) CGFloat paragraphSpacing;
@property (nonatomic) CGFloat lineHeightMultiple;
@property (nonatomic) CGFloat minimumLineHeight;
@property (nonatomic) CGFloat maximumLineHeight;
@property (nonatomic) CGFloat firstLineHeadIndent;
@property (nonatomic) CGFloat headIndent;
@end

@interface NSShadow : NSObject
@property (nonatomic, strong) id shadowColor;
@property (nonatomic) CGSize shadowOffset;
@end

@interface UIFont : NSObject
@property (nonatomic, copy) NSString *words;
- (CGFloat)pointSize;
- (UIFontDescriptor *)fontDescriptor;
+ (UIFont *)fontWithDescriptor:(UIFontDescriptor *)descriptor size:(CGFloat)pointSize;
+ (UIFont *)italicSystemFontOfSize:(CGFloat)size;
+ (UIFont *)systemFontOfSize:(CGFloat)size;
+ (UIFont *)systemFontOfSize:(CGFloat)size weight:(CGFloat)weight;
+ (UIFont *)preferredFontForTextStyle:(NSString *)style compatibleWithTraitCollection:(UITraitCollection *)traits;
@end

@interface CALayer : NSObject
@property (nonatomic) CGRect frame;
@property (nonatomic) CGFloat cornerRadius;
- (void)insertSublayer:(CALayer *)layer atIndex:(unsigned)index;
@end

@interface CAGradientLayer : CALayer
@property (nonatomic, copy) NSArray *colors;
@end

@interface NSLayoutConstraint : NSObject
@property (nonatomic, copy) NSString *words;
@property (nonatomic) CGFloat constant;
@property (nonatomic) UILayoutPriority priority;
@property (nonatomic, copy) NSString *identifier;
@property (nonatomic) BOOL active;
+ (void)activateConstraints:(NSArray *)constraints;
@end

@interface NSLayoutAnchor : NSObject
@property (nonatomic, copy) NSString *words;
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor;
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor constant:(CGFloat)constant;
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor multiplier:(CGFloat)multiplier;
- (NSLayoutConstraint *)constraintGreaterThanOrEqualToAnchor:(NSLayoutAnchor *)anchor constant:(CGFloat)constant;
- (NSLayoutConstraint *)constraintLessThanOrEqualToAnchor:(NSLayoutAnchor *)anchor constant:(CGFloat)constant;
- (NSLayoutConstraint *)constraintEqualToConstant:(CGFloat)constant;
@end

// What views and layout guides share. UIKit has no such class.
@interface Anchored : NSObject
@property (nonatomic, copy) NSString *treeAddress;
- (NSLayoutAnchor *)leftAnchor;
- (NSLayoutAnchor *)rightAnchor;
- (NSLayoutAnchor *)leadingAnchor;
- (NSLayoutAnchor *)trailingAnchor;
- (NSLayoutAnchor *)centerXAnchor;
- (NSLayoutAnchor *)topAnchor;
- (NSLayoutAnchor *)bottomAnchor;
- (NSLayoutAnchor *)centerYAnchor;
- (NSLayoutAnchor *)widthAnchor;
- (NSLayoutAnchor *)heightAnchor;
@end

@interface UILayoutGuide : Anchored
@end

@interface UIView : Anchored
@property (nonatomic) CGRect frame;
@property (nonatomic, strong) NSMutableArray *subviews;
@property (nonatomic, assign) UIView *superview;
@property (nonatomic, getter=isHidden) BOOL hidden;
@property (nonatomic) BOOL clipsToBounds;
@property (nonatomic) BOOL opaque;
@property (nonatomic) NSInteger tag;
@property (nonatomic) BOOL userInteractionEnabled;
@property (nonatomic) BOOL translatesAutoresizingMaskIntoConstraints;
@property (nonatomic) UIViewContentMode contentMode;
@property (nonatomic, strong) UIColor *backgroundColor;
@property (nonatomic, strong) UIColor *tintColor;
@property (nonatomic) CGAffineTransform transform;
@property (nonatomic) NSDirectionalEdgeInsets directionalLayoutMargins;
@property (nonatomic, strong) UIViewController *controller;
@property (nonatomic, strong) CALayer *layer;
@property (nonatomic, strong) UITraitCollection *traitCollection;
@property (nonatomic) UIEdgeInsets safeAreaInsets;
@property (nonatomic) UIUserInterfaceLayoutDirection effectiveUserInterfaceLayoutDirection;
@property (nonatomic, strong) NSMutableArray *record;
- (instancetype)initWithFrame:(CGRect)frame;
- (CGRect)bounds;
- (void)setBounds:(CGRect)bounds;
- (CGPoint)center;
- (void)setCenter:(CGPoint)center;
- (CGSize)intrinsicContentSize;
- (void)addSubview:(UIView *)view;
- (UIView *)viewWithTag:(NSInteger)tag;
- (void)layoutSubviews;
- (CGSize)sizeThatFits:(CGSize)size;
- (void)traitCollectionDidChange:(UITraitCollection *)previousTraitCollection;
- (void)setNeedsLayout;
- (void)layoutIfNeeded;
- (void)setContentHuggingPriority:(UILayoutPriority)priority forAxis:(UILayoutConstraintAxis)axis;
- (void)setContentCompressionResistancePriority:(UILayoutPriority)priority forAxis:(UILayoutConstraintAxis)axis;
- (CGSize)systemLayoutSizeFittingSize:(CGSize)targetSize
        withHorizontalFittingPriority:(UILayoutPriority)horizontal
              verticalFittingPriority:(UILayoutPriority)vertical;
- (UILayoutGuide *)safeAreaLayoutGuide;
- (UILayoutGuide *)layoutMarginsGuide;
- (UILayoutGuide *)readableContentGuide;
// The stand-in's own.
- (void)layOutOn:(const CGFloat *)screen;
- (void)describeAt:(NSString *)address;
@end

@interface UILabel : UIView
@property (nonatomic, copy) NSString *text;
@property (nonatomic, strong) UIFont *font;
@property (nonatomic, strong) NSAttributedString *attributedText;
@property (nonatomic, strong) UIColor *textColor;
@property (nonatomic, strong) UIColor *highlightedTextColor;
@property (nonatomic) NSInteger numberOfLines;
@property (nonatomic) NSTextAlignment textAlignment;
@property (nonatomic) NSLineBreakMode lineBreakMode;
@end

typedef enum { UIImageSymbolScaleSmall, UIImageSymbolScaleMedium, UIImageSymbolScaleLarge } UIImageSymbolScale;
typedef enum { UIImageSymbolWeightRegular, UIImageSymbolWeightBold } UIImageSymbolWeight;

@interface UIImageSymbolConfiguration : NSObject
+ (instancetype)configurationWithPointSize:(CGFloat)pointSize;
+ (instancetype)configurationWithScale:(UIImageSymbolScale)scale;
+ (instancetype)configurationWithWeight:(UIImageSymbolWeight)weight;
- (instancetype)configurationByApplyingConfiguration:(UIImageSymbolConfiguration *)other;
@end

@interface UIImage : NSObject
@property (nonatomic, copy) NSString *name;
+ (UIImage *)imageNamed:(NSString *)name;
+ (UIImage *)systemImageNamed:(NSString *)name;
+ (UIImage *)systemImageNamed:(NSString *)name withConfiguration:(UIImageSymbolConfiguration *)configuration;
@end

@interface UIImageView : UIView
@property (nonatomic, strong) UIImage *image;
@property (nonatomic, strong) UIImage *highlightedImage;
@end

@interface UIControl : UIView
- (void)addTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)controlEvents;
- (void)removeTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)controlEvents;
@end

@interface UIPageControl : UIControl
@property (nonatomic) NSInteger numberOfPages;
@end

@interface UIButtonConfiguration : NSObject
@property (nonatomic, copy) NSString *title;
@property (nonatomic, copy) NSString *subtitle;
@property (nonatomic, strong) UIImage *image;
@property (nonatomic) CGFloat imagePadding;
+ (instancetype)plainButtonConfiguration;
+ (instancetype)filledButtonConfiguration;
@end

@interface UIButton : UIControl
@property (nonatomic, strong) UIButtonConfiguration *configuration;
@property (nonatomic) UIButtonType buttonType;
@property (nonatomic, copy) NSString *currentTitle;
@property (nonatomic, strong) UILabel *titleLabel;
+ (instancetype)buttonWithType:(UIButtonType)buttonType;
- (void)setTitle:(NSString *)title forState:(UIControlState)state;
- (void)setTitleColor:(UIColor *)color forState:(UIControlState)state;
@end

@interface UITextField : UIControl
@property (nonatomic) UITextBorderStyle borderStyle;
@property (nonatomic) UIKeyboardType keyboardType;
@property (nonatomic, copy) NSString *placeholder;
@property (nonatomic) BOOL secureTextEntry;
@end

@interface UISegmentedControl : UIControl
@property (nonatomic, copy) NSDictionary *normalAttributes;
- (instancetype)initWithItems:(NSArray *)items;
- (NSDictionary *)titleTextAttributesForState:(UIControlState)state;
- (void)setTitleTextAttributes:(NSDictionary *)attributes forState:(UIControlState)state;
@end

@interface UISwitch : UIControl
@property (nonatomic) BOOL on;
@end

@interface UISlider : UIControl
@property (nonatomic) float value;
@property (nonatomic) float maximumValue;
@end

@interface UIStackView : UIView
@property (nonatomic) UILayoutConstraintAxis axis;
@property (nonatomic) UIStackViewDistribution distribution;
@property (nonatomic) UIStackViewAlignment alignment;
@property (nonatomic) CGFloat spacing;
- (void)addArrangedSubview:(UIView *)view;
@end

@interface UIScrollView : UIView
@property (nonatomic) CGSize contentSize;
@property (nonatomic) CGPoint contentOffset;
@property (nonatomic) UIEdgeInsets contentInset;
@property (nonatomic) UIEdgeInsets scrollIndicatorInsets;
@property (nonatomic) UIScrollViewContentInsetAdjustmentBehavior contentInsetAdjustmentBehavior;
@property (nonatomic) BOOL pagingEnabled;
@property (nonatomic) BOOL showsHorizontalScrollIndicator;
@end

@interface UITableView : UIScrollView
@property (nonatomic) CGFloat estimatedSectionHeaderHeight;
@property (nonatomic, strong) UIView *tableHeaderView;
@property (nonatomic, strong) UITableViewCell *spareCell;
- (UITableViewCell *)dequeueReusableCellWithIdentifier:(NSString *)identifier;
- (instancetype)initWithFrame:(CGRect)frame style:(UITableViewStyle)style;
- (void)registerClass:(Class)cellClass forCellReuseIdentifier:(NSString *)identifier;
- (void)registerClass:(Class)aClass forHeaderFooterViewReuseIdentifier:(NSString *)identifier;
@end

@interface UICollectionViewLayout : NSObject
@end

@interface UICollectionViewFlowLayout : UICollectionViewLayout
@property (nonatomic) CGSize itemSize;
@property (nonatomic) CGFloat minimumInteritemSpacing;
@property (nonatomic) UICollectionViewScrollDirection scrollDirection;
@end

@interface UICollectionView : UIScrollView
@property (nonatomic, strong) UICollectionViewLayout *collectionViewLayout;
- (instancetype)initWithFrame:(CGRect)frame collectionViewLayout:(UICollectionViewLayout *)layout;
- (void)registerClass:(Class)cellClass forCellWithReuseIdentifier:(NSString *)identifier;
@end

// What the three kinds of row share. UIKit has no such class.
@interface Row : UIView
@property (nonatomic, strong) UIView *contentView;
@property (nonatomic, strong) UIView *backgroundView;
@property (nonatomic, strong) UILabel *textLabel;
@property (nonatomic, strong) UILabel *detailTextLabel;
@property (nonatomic, copy) NSString *element;
@end

@interface UITableViewCell : Row
@property (nonatomic, strong) UIView *selectedBackgroundView;
- (instancetype)initWithStyle:(UITableViewCellStyle)style reuseIdentifier:(NSString *)reuseIdentifier;
@end

@interface UITableViewHeaderFooterView : Row
- (instancetype)initWithReuseIdentifier:(NSString *)reuseIdentifier;
@end

@interface UICollectionViewCell : Row
@end

@interface UITabBarItem : NSObject
@property (nonatomic, strong) UIImage *image;
@end

@interface UIViewController : NSObject
@property (nonatomic, strong) UIView *view;
@property (nonatomic, copy) NSString *title;
@property (nonatomic, strong) UITabBarItem *tabBarItem;
- (instancetype)initWithNibName:(NSString *)nibName bundle:(NSBundle *)bundle;
- (BOOL)viewLoaded;
- (UITraitCollection *)traitCollection;
- (void)addChildViewController:(UIViewController *)childController;
- (void)didMoveToParentViewController:(UIViewController *)parent;
- (void)viewDidLoad;
- (void)viewDidLayoutSubviews;
- (void)traitCollectionDidChange:(UITraitCollection *)previousTraitCollection;
@end

@interface UITabBarController : UIViewController
@property (nonatomic, strong) UIView *tabBar;
@property (nonatomic, copy) NSArray *viewControllers;
@end

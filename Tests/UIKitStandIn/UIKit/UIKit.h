// The stand-in of UIKit.swift, for Objective-C on GNUstep. The check adds the instance variables and `@synthesize`
// lines that GCC's runtime needs, here and in generated code alike.
#import <Foundation/Foundation.h>
#include <float.h>
#include <math.h>

typedef NSPoint CGPoint;
typedef NSSize CGSize;
typedef NSRect CGRect;
typedef struct { CGFloat top, left, bottom, right; } UIEdgeInsets;
typedef float UILayoutPriority;
#define CGRectMake(x, y, width, height) ((CGRect){{x, y}, {width, height}})
#define CGSizeMake(width, height) ((CGSize){width, height})
#define CGPointMake(x, y) ((CGPoint){x, y})
#define CGRectZero NSZeroRect
#define UILayoutFittingCompressedSize NSZeroSize
// GNUstep has no translations to look in.
#undef NSLocalizedStringWithDefaultValue
#define NSLocalizedStringWithDefaultValue(key, table, bundle, value, comment) (value)
#ifndef CGFLOAT_MAX
#define CGFLOAT_MAX DBL_MAX
#endif

#define UIFontWeightMedium @"medium"
#define UIFontWeightSemibold @"semibold"
#define UIFontWeightBold @"bold"
#define UIFontTextStyleBody @"body"
#define UIFontTextStyleFootnote @"footnote"
#define UIFontTextStyleHeadline @"headline"
#define UIFontTextStyleSubheadline @"subheadline"
#define UIFontTextStyleTitle1 @"title1"
#define UIFontTextStyleTitle2 @"title2"

enum { UILayoutPriorityRequired = 1000, UILayoutPriorityFittingSizeLevel = 50 };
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
typedef enum { UITableViewCellStyleDefault } UITableViewCellStyle;

@interface UITraitCollection : NSObject
@property (nonatomic) UIUserInterfaceSizeClass horizontalSizeClass;
@end

@interface UIColor : NSObject
@property (nonatomic) void *CGColor;
+ (UIColor *)whiteColor;
+ (UIColor *)grayColor;
+ (UIColor *)secondaryLabelColor;
+ (UIColor *)systemBackgroundColor;
+ (UIColor *)systemGroupedBackgroundColor;
+ (UIColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha;
@end

@interface UIFont : NSObject
@property (nonatomic, copy) NSString *words;
- (CGFloat)pointSize;
+ (UIFont *)systemFontOfSize:(CGFloat)size;
+ (UIFont *)systemFontOfSize:(CGFloat)size weight:(NSString *)weight;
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

@interface UIView : NSObject
@property (nonatomic) CGRect frame;
@property (nonatomic, strong) NSMutableArray *subviews;
@property (nonatomic, assign) UIView *superview;
@property (nonatomic, getter=isHidden) BOOL hidden;
@property (nonatomic) BOOL clipsToBounds;
@property (nonatomic) BOOL opaque;
@property (nonatomic) BOOL userInteractionEnabled;
@property (nonatomic) BOOL translatesAutoresizingMaskIntoConstraints;
@property (nonatomic) UIViewContentMode contentMode;
@property (nonatomic, strong) UIColor *backgroundColor;
@property (nonatomic, strong) CALayer *layer;
@property (nonatomic, strong) UITraitCollection *traitCollection;
@property (nonatomic) UIEdgeInsets safeAreaInsets;
@property (nonatomic) UIUserInterfaceLayoutDirection effectiveUserInterfaceLayoutDirection;
@property (nonatomic, strong) NSMutableArray *record;
- (instancetype)initWithFrame:(CGRect)frame;
- (CGRect)bounds;
- (CGSize)intrinsicContentSize;
- (void)addSubview:(UIView *)view;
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
- (UIView *)safeAreaLayoutGuide;
- (UIView *)layoutMarginsGuide;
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
// The stand-in's own.
- (void)layOutOn:(const CGFloat *)screen;
- (void)describe;
@end

@interface UILabel : UIView
@property (nonatomic, copy) NSString *text;
@property (nonatomic, strong) UIFont *font;
@property (nonatomic, strong) UIColor *textColor;
@property (nonatomic) NSInteger numberOfLines;
@property (nonatomic) NSTextAlignment textAlignment;
@property (nonatomic) NSLineBreakMode lineBreakMode;
@end

@interface UIImage : NSObject
+ (UIImage *)imageNamed:(NSString *)name;
@end

@interface UIImageView : UIView
@property (nonatomic, strong) UIImage *image;
@end

@interface UIControl : UIView
- (void)addTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)controlEvents;
@end

@interface UIButton : UIControl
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
@end

@interface UITableView : UIScrollView
- (instancetype)initWithFrame:(CGRect)frame style:(UITableViewStyle)style;
- (void)registerClass:(Class)cellClass forCellReuseIdentifier:(NSString *)identifier;
- (void)registerClass:(Class)aClass forHeaderFooterViewReuseIdentifier:(NSString *)identifier;
@end

@interface UITableViewCell : UIView
@property (nonatomic, strong) UIView *contentView;
- (instancetype)initWithStyle:(UITableViewCellStyle)style reuseIdentifier:(NSString *)reuseIdentifier;
@end

@interface UITableViewHeaderFooterView : UIView
@property (nonatomic, strong) UIView *contentView;
- (instancetype)initWithReuseIdentifier:(NSString *)reuseIdentifier;
@end

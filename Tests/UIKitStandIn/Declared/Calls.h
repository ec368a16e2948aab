// The calls that a category in place of a XIB makes: those of Calls.swift, as Objective-C spells them.
extern const float UILayoutPriorityRequired, UILayoutPriorityDefaultHigh, UILayoutPriorityDefaultLow;
extern const CGFloat UITableViewAutomaticDimension, UIStackViewSpacingUseSystem;
extern const CGSize UICollectionViewFlowLayoutAutomaticSize;
extern NSString *const UICollectionElementKindSectionHeader, *const UICollectionElementKindSectionFooter;
extern NSString *const NSFontAttributeName, *const NSKernAttributeName, *const NSParagraphStyleAttributeName;
extern NSString *const NSForegroundColorAttributeName, *const NSBackgroundColorAttributeName;
extern NSString *const NSUnderlineStyleAttributeName, *const NSStrikethroughStyleAttributeName;
extern NSString *const NSBaselineOffsetAttributeName;

@interface UITraitHorizontalSizeClass : NSObject
@end

@interface UITraitVerticalSizeClass : NSObject
@end

@interface UITraitCollection : NSObject
@property (readonly) UIUserInterfaceSizeClass horizontalSizeClass, verticalSizeClass;
@property (readonly) UIUserInterfaceIdiom userInterfaceIdiom;
@end

@interface NSLayoutConstraint : NSObject
@property CGFloat constant;
@property float priority;
@property NSString *identifier;
@property (getter=isActive) BOOL active;
+ (instancetype)constraintWithItem:(id)first
                         attribute:(NSLayoutAttribute)firstAttribute
                         relatedBy:(NSLayoutRelation)relation
                            toItem:(id)second
                         attribute:(NSLayoutAttribute)secondAttribute
                        multiplier:(CGFloat)multiplier
                          constant:(CGFloat)constant;
+ (void)activateConstraints:(NSArray<NSLayoutConstraint *> *)constraints;
@end

#define RELATED(relation) \
    -(NSLayoutConstraint *)constraint##relation##ToAnchor:(NSLayoutAnchor<Kind> *)anchor; \
    -(NSLayoutConstraint *)constraint##relation##ToAnchor:(NSLayoutAnchor<Kind> *)anchor constant:(CGFloat)constant;

@interface NSLayoutAnchor<Kind> : NSObject
RELATED(Equal) RELATED(LessThanOrEqual) RELATED(GreaterThanOrEqual)
@end

@class NSLayoutXAxisAnchor, NSLayoutYAxisAnchor, NSLayoutDimension;

@interface NSLayoutXAxisAnchor : NSLayoutAnchor<NSLayoutXAxisAnchor *>
@end

@interface NSLayoutYAxisAnchor : NSLayoutAnchor<NSLayoutYAxisAnchor *>
@end

#define SIZED(relation) \
    -(NSLayoutConstraint *)constraint##relation##ToConstant:(CGFloat)constant; \
    -(NSLayoutConstraint *)constraint##relation##ToAnchor:(NSLayoutDimension *)anchor multiplier:(CGFloat)factor; \
    -(NSLayoutConstraint *)constraint##relation##ToAnchor:(NSLayoutDimension *)anchor multiplier:(CGFloat)factor \
                                                 constant:(CGFloat)constant;

@interface NSLayoutDimension : NSLayoutAnchor<NSLayoutDimension *>
SIZED(Equal) SIZED(LessThanOrEqual) SIZED(GreaterThanOrEqual)
@end

@protocol Anchored
@property (readonly) NSLayoutXAxisAnchor *leftAnchor, *rightAnchor, *leadingAnchor, *trailingAnchor, *centerXAnchor;
@property (readonly) NSLayoutYAxisAnchor *topAnchor, *bottomAnchor, *centerYAnchor;
@property (readonly) NSLayoutDimension *widthAnchor, *heightAnchor;
@end

@interface UILayoutGuide : NSObject <Anchored>
@end

@interface UIColor (Calls)
@property (readonly) CGColorRef CGColor;
+ (UIColor *)colorNamed:(NSString *)name;
+ (UIColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha;
+ (UIColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha;
+ (UIColor *)colorWithDisplayP3Red:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha;
@end

@interface UIFont : NSObject
+ (UIFont *)fontWithName:(NSString *)name size:(CGFloat)size;
+ (UIFont *)systemFontOfSize:(CGFloat)size;
+ (UIFont *)systemFontOfSize:(CGFloat)size weight:(UIFontWeight)weight;
+ (UIFont *)italicSystemFontOfSize:(CGFloat)size;
+ (UIFont *)preferredFontForTextStyle:(UIFontTextStyle)style;
@end

@interface UIImageSymbolConfiguration : NSObject
+ (instancetype)configurationWithPointSize:(CGFloat)size;
+ (instancetype)configurationWithScale:(UIImageSymbolScale)scale;
+ (instancetype)configurationWithWeight:(UIImageSymbolWeight)weight;
+ (instancetype)configurationWithFont:(UIFont *)font;
- (instancetype)configurationByApplyingConfiguration:(UIImageSymbolConfiguration *)other;
@end

@interface UIImage : NSObject
+ (UIImage *)imageNamed:(NSString *)name;
+ (UIImage *)systemImageNamed:(NSString *)name;
+ (UIImage *)systemImageNamed:(NSString *)name withConfiguration:(UIImageSymbolConfiguration *)configuration;
- (UIImage *)imageWithRenderingMode:(UIImageRenderingMode)mode;
@end

@interface UIVisualEffect : NSObject
@end

@interface UIBlurEffect : UIVisualEffect
+ (UIBlurEffect *)effectWithStyle:(UIBlurEffectStyle)style;
@end

@interface UIVibrancyEffect : UIVisualEffect
+ (UIVibrancyEffect *)effectForBlurEffect:(UIBlurEffect *)effect;
@end

@interface NSMutableParagraphStyle : NSObject
@property CGFloat lineSpacing, paragraphSpacing, paragraphSpacingBefore, headIndent, firstLineHeadIndent, tailIndent;
@property CGFloat lineHeightMultiple, minimumLineHeight, maximumLineHeight;
@property NSTextAlignment alignment;
@property NSLineBreakMode lineBreakMode;
@end

@interface UIListContentConfiguration : NSObject
@property NSString *text, *secondaryText;
@end

@interface UIStoryboard : NSObject
+ (UIStoryboard *)storyboardWithName:(NSString *)name bundle:(NSBundle *)bundle;
- (__kindof UIViewController *)instantiateInitialViewController;
- (__kindof UIViewController *)instantiateViewControllerWithIdentifier:(NSString *)identifier;
@end

@interface UIStoryboardSegue : NSObject
- (instancetype)initWithIdentifier:(NSString *)identifier
                            source:(UIViewController *)source
                       destination:(UIViewController *)destination;
@end

@interface UIPopoverPresentationController : NSObject
@property UIView *sourceView;
@end

@protocol UIGestureRecognizerDelegate
@end

@interface UIGestureRecognizer : NSObject
@property (getter=isEnabled) BOOL enabled;
@property BOOL cancelsTouchesInView, delaysTouchesBegan, delaysTouchesEnded;
@property id<UIGestureRecognizerDelegate> delegate;
- (void)addTarget:(id)target action:(SEL)action;
@end

@interface UITapGestureRecognizer : UIGestureRecognizer
@property NSUInteger numberOfTapsRequired, numberOfTouchesRequired;
@end

@interface UIPanGestureRecognizer : UIGestureRecognizer
@property NSUInteger minimumNumberOfTouches, maximumNumberOfTouches;
@end

@interface UILongPressGestureRecognizer : UIGestureRecognizer
@property CGFloat minimumPressDuration, allowableMovement;
@end

@interface UIView (Calls) <Anchored>
@property (readonly) NSLayoutYAxisAnchor *firstBaselineAnchor, *lastBaselineAnchor;
@property (readonly) UILayoutGuide *safeAreaLayoutGuide, *layoutMarginsGuide, *readableContentGuide;
@property (readonly) UILayoutGuide *keyboardLayoutGuide;
@property (readonly) UITraitCollection *traitCollection;
- (instancetype)initWithFrame:(CGRect)frame;
- (void)addSubview:(UIView *)view;
- (void)addGestureRecognizer:(UIGestureRecognizer *)recognizer;
- (void)setContentHuggingPriority:(float)priority forAxis:(UILayoutConstraintAxis)axis;
- (void)setContentCompressionResistancePriority:(float)priority forAxis:(UILayoutConstraintAxis)axis;
- (id)registerForTraitChanges:(NSArray *)traits withHandler:(void (^)(id, UITraitCollection *))handler;
@end

@interface UIStackView (Calls)
- (void)addArrangedSubview:(UIView *)view;
@end

@interface UIActivityIndicatorView (Calls)
- (void)startAnimating;
@end

@interface UIControl (Calls)
- (void)addTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)events;
@end

@interface UIButton (Calls)
+ (instancetype)buttonWithType:(UIButtonType)type;
- (void)setTitle:(NSString *)title forState:(UIControlState)state;
- (void)setAttributedTitle:(NSAttributedString *)title forState:(UIControlState)state;
- (void)setTitleColor:(UIColor *)color forState:(UIControlState)state;
- (void)setTitleShadowColor:(UIColor *)color forState:(UIControlState)state;
- (void)setImage:(UIImage *)image forState:(UIControlState)state;
- (void)setBackgroundImage:(UIImage *)image forState:(UIControlState)state;
- (void)setPreferredSymbolConfiguration:(UIImageSymbolConfiguration *)symbol forImageInState:(UIControlState)state;
@end

@interface UIButtonConfiguration (Calls)
@property (copy) NSDictionary * (^titleTextAttributesTransformer)(NSDictionary *);
@property (copy) NSDictionary * (^subtitleTextAttributesTransformer)(NSDictionary *);
+ (instancetype)plainButtonConfiguration;
+ (instancetype)grayButtonConfiguration;
+ (instancetype)tintedButtonConfiguration;
+ (instancetype)filledButtonConfiguration;
@end

@interface UISegmentedControl (Calls)
- (void)insertSegmentWithTitle:(NSString *)title atIndex:(NSUInteger)index animated:(BOOL)animated;
- (void)insertSegmentWithImage:(UIImage *)image atIndex:(NSUInteger)index animated:(BOOL)animated;
- (void)setEnabled:(BOOL)enabled forSegmentAtIndex:(NSUInteger)index;
@end

@interface UIScrollView (Calls)
@property (readonly) UILayoutGuide *contentLayoutGuide, *frameLayoutGuide;
@end

@interface UITableView (Calls)
- (instancetype)initWithFrame:(CGRect)frame style:(UITableViewStyle)style;
- (void)registerClass:(Class)type forCellReuseIdentifier:(NSString *)identifier;
@end

@interface UITableViewCell (Calls)
- (instancetype)initWithStyle:(UITableViewCellStyle)style reuseIdentifier:(NSString *)identifier;
- (UIListContentConfiguration *)defaultContentConfiguration;
@end

@interface UICollectionView (Calls)
- (instancetype)initWithFrame:(CGRect)frame collectionViewLayout:(UICollectionViewLayout *)layout;
- (void)registerClass:(Class)type forCellWithReuseIdentifier:(NSString *)identifier;
- (void)registerClass:(Class)type forSupplementaryViewOfKind:(NSString *)kind withReuseIdentifier:(NSString *)identifier;
@end

@interface UITextView (Calls)
- (instancetype)initWithFrame:(CGRect)frame textContainer:(NSTextContainer *)container;
@end

@interface UIVisualEffectView (Calls)
- (instancetype)initWithEffect:(UIVisualEffect *)effect;
@end

@interface WKWebView (Calls)
- (instancetype)initWithFrame:(CGRect)frame configuration:(WKWebViewConfiguration *)configuration;
@end

@interface UIBarButtonItem (Calls)
- (instancetype)initWithBarButtonSystemItem:(UIBarButtonSystemItem)item target:(id)target action:(SEL)action;
@end

@interface UITabBarItem (Calls)
- (instancetype)initWithTabBarSystemItem:(UITabBarSystemItem)item tag:(NSInteger)tag;
@end

@interface UIViewController (Calls)
@property (readonly) UINavigationController *navigationController;
@property (readonly) UIPopoverPresentationController *popoverPresentationController;
- (instancetype)initWithNibName:(NSString *)name bundle:(NSBundle *)bundle;
- (void)addChildViewController:(UIViewController *)child;
- (void)didMoveToParentViewController:(UIViewController *)parent;
- (void)prepareForSegue:(UIStoryboardSegue *)segue sender:(id)sender;
- (void)showViewController:(UIViewController *)controller sender:(id)sender;
- (void)showDetailViewController:(UIViewController *)controller sender:(id)sender;
- (void)presentViewController:(UIViewController *)controller animated:(BOOL)flag completion:(void (^)(void))completion;
@end

@interface UINavigationController (Calls)
- (instancetype)initWithNavigationBarClass:(Class)bar toolbarClass:(Class)toolbar;
- (void)pushViewController:(UIViewController *)controller animated:(BOOL)animated;
@end

@interface UITableViewController (Calls) <UITableViewDataSource, UITableViewDelegate>
- (instancetype)initWithStyle:(UITableViewStyle)style;
@end

@interface UICollectionViewController (Calls) <UICollectionViewDataSource, UICollectionViewDelegate>
- (instancetype)initWithCollectionViewLayout:(UICollectionViewLayout *)layout;
@end

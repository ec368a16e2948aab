// Nothing is ever released: GCC's runtime has no ARC, and the program is short-lived.
#define FORMAT(...) [NSString stringWithFormat:__VA_ARGS__]

static NSMutableArray *allConstraints;

static void say(NSString *line) {
    puts(line.UTF8String);
    fflush(stdout);
}

static CGSize ask(NSString *question) {
    say([@"?\t" stringByAppendingString:question]);
    CGSize size;
    if (scanf("%lf %lf", &size.width, &size.height) != 2) abort();
    return size;
}

static NSString *encoded(NSString *text) {
    return text.length ? [[text dataUsingEncoding:NSUTF8StringEncoding] base64EncodedStringWithOptions:0] : @"";
}

static const char *weightName(CGFloat weight) {
    return weight == UIFontWeightBold ? "bold" : weight == UIFontWeightSemibold ? "semibold" : "medium";
}

@implementation UITraitCollection
@end

@implementation UIColor
+ (UIColor *)whiteColor { return [self colorWithRed:1 green:1 blue:1 alpha:1]; }
+ (UIColor *)grayColor { return self.whiteColor; }
+ (UIColor *)lightGrayColor { return self.whiteColor; }
+ (UIColor *)tintColor { return self.whiteColor; }
+ (UIColor *)secondaryLabelColor { return self.whiteColor; }
+ (UIColor *)systemBackgroundColor { return self.whiteColor; }
+ (UIColor *)systemGroupedBackgroundColor { return self.whiteColor; }
+ (UIColor *)secondarySystemGroupedBackgroundColor { return self.whiteColor; }
+ (UIColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha {
    UIColor *color = [UIColor new];
    color.CGColor = color;
    return color;
}
@end

@implementation UIFontDescriptor
+ (UIFontDescriptor *)descriptorWithWords:(NSString *)words {
    UIFontDescriptor *descriptor = [UIFontDescriptor new];
    descriptor.words = words;
    return descriptor;
}
+ (UIFontDescriptor *)fontDescriptorWithFontAttributes:(NSDictionary *)attributes {
    return [self descriptorWithWords:FORMAT(@"'%@'", [attributes objectForKey:UIFontDescriptorFamilyAttribute])];
}
- (UIFontDescriptor *)fontDescriptorByAddingAttributes:(NSDictionary *)attributes {
    NSNumber *weight = [[attributes objectForKey:UIFontDescriptorTraitsAttribute] objectForKey:UIFontWeightTrait];
    return [UIFontDescriptor descriptorWithWords:FORMAT(@"%@ %s", self.words, weightName(weight.doubleValue))];
}
- (UIFontDescriptor *)fontDescriptorWithSymbolicTraits:(uint32_t)traits {
    return [UIFontDescriptor descriptorWithWords:FORMAT(@"%@%s", self.words, traits ? " italic" : "")];
}
@end

@implementation NSMutableParagraphStyle
@end

@implementation NSShadow
@end

@implementation UIFont
+ (UIFont *)fontWithWords:(NSString *)words {
    UIFont *font = [UIFont new];
    font.words = words;
    return font;
}
+ (UIFont *)systemFontOfSize:(CGFloat)size { return [self fontWithWords:FORMAT(@"%g", size)]; }
+ (UIFont *)systemFontOfSize:(CGFloat)size weight:(CGFloat)weight {
    return [self fontWithWords:FORMAT(@"%g %s", size, weightName(weight))];
}
+ (UIFont *)preferredFontForTextStyle:(NSString *)style compatibleWithTraitCollection:(UITraitCollection *)traits {
    return [self fontWithWords:style];
}
+ (UIFont *)italicSystemFontOfSize:(CGFloat)size { return [self fontWithWords:FORMAT(@"%g italic", size)]; }
+ (UIFont *)fontWithDescriptor:(UIFontDescriptor *)descriptor size:(CGFloat)size {
    return [self fontWithWords:size == 0 ? descriptor.words : FORMAT(@"%@ %g", descriptor.words, size)];
}
- (UIFontDescriptor *)fontDescriptor { return [UIFontDescriptor descriptorWithWords:self.words]; }
- (CGFloat)pointSize { return ask(FORMAT(@"font\t%@", self.words)).width; }
@end

@implementation CALayer
- (void)insertSublayer:(CALayer *)layer atIndex:(unsigned)index {}
@end

@implementation CAGradientLayer
@end

@implementation NSLayoutConstraint
+ (void)activateConstraints:(NSArray *)constraints {
    for (NSLayoutConstraint *constraint in constraints) constraint.active = YES;
}
@end

@implementation NSLayoutAnchor
- (NSLayoutConstraint *)is:(NSString *)relation to:(NSLayoutAnchor *)anchor times:(CGFloat)factor plus:(CGFloat)constant {
    NSLayoutConstraint *constraint = [NSLayoutConstraint new];
    constraint.words = FORMAT(@"%@ %@ %@ %g", self.words, relation, anchor.words ?: @"- -", factor);
    constraint.constant = constant;
    constraint.priority = UILayoutPriorityRequired;
    [allConstraints = allConstraints ?: [NSMutableArray new] addObject:constraint];
    return constraint;
}
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor {
    return [self is:@"equal" to:anchor times:1 plus:0];
}
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor constant:(CGFloat)constant {
    return [self is:@"equal" to:anchor times:1 plus:constant];
}
- (NSLayoutConstraint *)constraintEqualToAnchor:(NSLayoutAnchor *)anchor multiplier:(CGFloat)multiplier {
    return [self is:@"equal" to:anchor times:multiplier plus:0];
}
- (NSLayoutConstraint *)constraintGreaterThanOrEqualToAnchor:(NSLayoutAnchor *)anchor constant:(CGFloat)constant {
    return [self is:@"greaterThanOrEqual" to:anchor times:1 plus:constant];
}
- (NSLayoutConstraint *)constraintLessThanOrEqualToAnchor:(NSLayoutAnchor *)anchor constant:(CGFloat)constant {
    return [self is:@"lessThanOrEqual" to:anchor times:1 plus:constant];
}
- (NSLayoutConstraint *)constraintEqualToConstant:(CGFloat)constant {
    return [self is:@"equal" to:nil times:1 plus:constant];
}
@end

@implementation Anchored
- (NSLayoutAnchor *)anchor:(NSString *)attribute {
    NSLayoutAnchor *anchor = [NSLayoutAnchor new];
    anchor.words = FORMAT(@"%@ %@", self.treeAddress, attribute);
    return anchor;
}
#define ANCHOR(name) -(NSLayoutAnchor *)name##Anchor { return [self anchor:@ #name]; }
ANCHOR(left) ANCHOR(right) ANCHOR(leading) ANCHOR(trailing) ANCHOR(centerX)
ANCHOR(top) ANCHOR(bottom) ANCHOR(centerY) ANCHOR(width) ANCHOR(height)
@end

@implementation UILayoutGuide
@end

@implementation UIView
- (instancetype)init { return [self initWithFrame:CGRectZero]; }
- (instancetype)initWithFrame:(CGRect)frame {
    self = [super init];
    self.frame = frame;
    self.subviews = [NSMutableArray new];
    self.record = [NSMutableArray new];
    self.layer = [CALayer new];
    self.traitCollection = [UITraitCollection new];
    return self;
}
- (CGRect)bounds { return CGRectMake(0, 0, fabs(self.frame.size.width), fabs(self.frame.size.height)); }
- (void)setBounds:(CGRect)bounds { _frame.size = bounds.size; }
- (CGPoint)center { return CGPointMake(NSMidX(_frame), NSMidY(_frame)); }
- (void)setCenter:(CGPoint)center {
    _frame.origin = CGPointMake(center.x - _frame.size.width / 2, center.y - _frame.size.height / 2);
}
- (NSArray *)children { return self.subviews; }
- (void)forget:(NSString *)prefix {
    for (NSString *entry in [self.record copy]) if ([entry hasPrefix:prefix]) [self.record removeObject:entry];
}
- (CGSize)intrinsicContentSize { return ask(FORMAT(@"%@\t0\t\t\t1", [self class])); }
- (void)addSubview:(UIView *)view {
    [self.subviews addObject:view];
    view.superview = self;
}
- (void)layoutSubviews {}
- (CGSize)sizeThatFits:(CGSize)size { return self.bounds.size; }
- (void)traitCollectionDidChange:(UITraitCollection *)previousTraitCollection {}
- (void)setNeedsLayout {}
- (void)layoutIfNeeded {}
- (void)setContentHuggingPriority:(UILayoutPriority)priority forAxis:(UILayoutConstraintAxis)axis {}
- (void)setContentCompressionResistancePriority:(UILayoutPriority)priority forAxis:(UILayoutConstraintAxis)axis {}
- (CGSize)systemLayoutSizeFittingSize:(CGSize)targetSize
        withHorizontalFittingPriority:(UILayoutPriority)horizontal
              verticalFittingPriority:(UILayoutPriority)vertical {
    return NSZeroSize;
}
- (NSString *)treeAddress {
    if (!self.superview) return @"root";
    return FORMAT(@"%@.%d", self.superview.treeAddress, (int)[self.superview.subviews indexOfObject:self]);
}
- (UILayoutGuide *)guide:(NSString *)name {
    UILayoutGuide *guide = [UILayoutGuide new];
    guide.treeAddress = FORMAT(@"%@:%@", self.treeAddress, name);
    return guide;
}
- (UILayoutGuide *)safeAreaLayoutGuide { return [self guide:@"safeArea"]; }
- (UILayoutGuide *)layoutMarginsGuide { return [self guide:@"margins"]; }
- (UILayoutGuide *)readableContentGuide { return self.layoutMarginsGuide; }
- (void)setDirectionalLayoutMargins:(NSDirectionalEdgeInsets)margins {
    [self.record addObject:FORMAT(@"margin=%.1f", (_directionalLayoutMargins = margins).top)];
}
- (UIView *)viewWithTag:(NSInteger)tag {
    for (UIView *view in self.subviews) if ([view viewWithTag:tag]) return [view viewWithTag:tag];
    return self.tag == tag ? self : nil;
}
- (void)layOutOn:(const CGFloat *)screen {
    self.frame = CGRectMake(0, 0, screen[0], screen[1]);
    self.safeAreaInsets = (UIEdgeInsets){screen[2], screen[3], screen[4], screen[5]};
    self.effectiveUserInterfaceLayoutDirection = screen[6] != 0;
    self.traitCollection.horizontalSizeClass = screen[7] != 0;
    [self traitCollectionDidChange:nil];
    [self.controller traitCollectionDidChange:nil];
    [self layoutSubviews];
    [self.controller viewDidLayoutSubviews];
}
- (void)describeAt:(NSString *)address {
    CGPoint origin = self.frame.origin;
    CGSize size = self.frame.size;
    say(FORMAT(@"view\t%@\t%@\t%d\t%f\t%f\t%f\t%f\t%@", address, [(id)self.controller ?: self class], self.hidden,
               origin.x + fmin(size.width, 0), origin.y + fmin(size.height, 0), fabs(size.width), fabs(size.height),
               [self.record componentsJoinedByString:@"\t"]));
    int index = 0;
    for (UIView *view in self.children) [view describeAt:FORMAT(@"%@.%d", address, index++)];
    if (![address isEqual:@"root"]) return;
    for (NSLayoutConstraint *constraint in allConstraints) {
        if (constraint.active) say(FORMAT(@"constraint\t%@ %f %f", constraint.words, constraint.constant, constraint.priority));
    }
    [allConstraints removeAllObjects];
}
@end

@implementation UILabel
- (instancetype)initWithFrame:(CGRect)frame {
    self = [super initWithFrame:frame];
    self.numberOfLines = 1;
    self.font = [UIFont systemFontOfSize:17];
    return self;
}
- (CGSize)sizeThatFits:(CGSize)size {
    NSMutableString *question = [NSMutableString stringWithFormat:@"UILabel\t%.17g\t%@\t%@\t%d", size.width,
                                                 encoded(self.text), self.font.words, (int)self.numberOfLines];
    for (NSRange range = {0, 0}; NSMaxRange(range) < self.attributedText.length;) {
        NSDictionary *attributes = [self.attributedText attributesAtIndex:NSMaxRange(range) effectiveRange:&range];
        NSMutableParagraphStyle *style = [attributes objectForKey:NSParagraphStyleAttributeName] ?: [NSMutableParagraphStyle new];
        [question appendFormat:@"\t%@,%@,%g,%g,%g,%g", encoded([self.attributedText.string substringWithRange:range]),
                  [[attributes objectForKey:NSFontAttributeName] words], style.lineSpacing, style.paragraphSpacing,
                  style.firstLineHeadIndent, style.headIndent];
    }
    return ask(question);
}
@end

@implementation UIImageSymbolConfiguration
+ (instancetype)configurationWithPointSize:(CGFloat)pointSize { return [self new]; }
+ (instancetype)configurationWithScale:(UIImageSymbolScale)scale { return [self new]; }
+ (instancetype)configurationWithWeight:(UIImageSymbolWeight)weight { return [self new]; }
- (instancetype)configurationByApplyingConfiguration:(UIImageSymbolConfiguration *)other { return self; }
@end

@implementation UIImage
+ (UIImage *)systemImageNamed:(NSString *)name { return [self imageNamed:name]; }
+ (UIImage *)systemImageNamed:(NSString *)name withConfiguration:(UIImageSymbolConfiguration *)configuration {
    return [self imageNamed:name];
}
+ (UIImage *)imageNamed:(NSString *)name {
    UIImage *image = [UIImage new];
    image.name = name;
    return image;
}
@end

@implementation UIImageView
- (CGSize)intrinsicContentSize { return ask(FORMAT(@"UIImageView\t0\t%@\t\t1", encoded(self.image.name))); }
@end

@implementation UIControl
- (void)addTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)controlEvents {
    [self.record addObject:FORMAT(@"action=%@", NSStringFromSelector(action))];
}
- (void)removeTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)events { [self forget:@"action="]; }
@end

@implementation UIPageControl
- (CGSize)intrinsicContentSize { return ask(FORMAT(@"UIPageControl\t0\t\t\t%d", (int)self.numberOfPages)); }
@end

@implementation UIButtonConfiguration
+ (instancetype)plainButtonConfiguration { return [self new]; }
+ (instancetype)filledButtonConfiguration { return [self new]; }
@end

@implementation UIButton
+ (instancetype)buttonWithType:(UIButtonType)buttonType {
    UIButton *button = [self new];
    button.buttonType = buttonType;
    return button;
}
- (void)setTitle:(NSString *)title forState:(UIControlState)state { self.currentTitle = title; }
- (void)setTitleColor:(UIColor *)color forState:(UIControlState)state {}
- (CGSize)intrinsicContentSize {
    return ask(FORMAT(@"UIButton\t0\t%@\t%@\t1", encoded(self.currentTitle), self.buttonType ? @"system" : @"custom"));
}
@end

@implementation UITextField
@end

@implementation UISegmentedControl
- (instancetype)initWithItems:(NSArray *)items { return [self initWithFrame:CGRectZero]; }
- (NSDictionary *)titleTextAttributesForState:(UIControlState)state { return self.normalAttributes; }
- (void)setTitleTextAttributes:(NSDictionary *)attributes forState:(UIControlState)state {
    self.normalAttributes = attributes;
}
@end

@implementation UISwitch
@end

@implementation UISlider
@end

@implementation UIStackView
- (void)setAxis:(UILayoutConstraintAxis)axis {
    [self.record addObject:(_axis = axis) ? @"axis=vertical" : @"axis=horizontal"];
}
- (void)setAlignment:(UIStackViewAlignment)alignment {
    [self.record addObject:(_alignment = alignment) ? @"alignment=leading" : @"alignment=fill"];
}
- (void)setDistribution:(UIStackViewDistribution)distribution {
    [self.record addObject:(_distribution = distribution) ? @"distribution=fillEqually" : @"distribution=fill"];
}
- (void)setSpacing:(CGFloat)spacing { [self.record addObject:FORMAT(@"spacing=%.1f", _spacing = spacing)]; }
- (void)addArrangedSubview:(UIView *)view {
    [self addSubview:view];
    [view.record addObject:@"arranged"];
}
@end

@implementation UIScrollView
- (void)setContentSize:(CGSize)size {
    _contentSize = size;
    [self forget:@"content="];
    [self.record addObject:FORMAT(@"content=%f,%f", size.width, size.height)];
}
@end

@implementation UITableView
- (UITableViewCell *)dequeueReusableCellWithIdentifier:(NSString *)identifier { return self.spareCell; }
- (NSArray *)children { return [NSArray arrayWithObjects:self.tableHeaderView, nil]; }
- (instancetype)initWithFrame:(CGRect)frame style:(UITableViewStyle)style { return [super initWithFrame:frame]; }
- (void)registerClass:(Class)cellClass forCellReuseIdentifier:(NSString *)identifier {
    [self.record addObject:FORMAT(@"row=%@", identifier)];
}
- (void)registerClass:(Class)aClass forHeaderFooterViewReuseIdentifier:(NSString *)identifier {
    [self registerClass:aClass forCellReuseIdentifier:identifier];
}
@end

@implementation UICollectionViewLayout
@end

@implementation UICollectionViewFlowLayout
@end

@implementation UICollectionView
- (instancetype)initWithFrame:(CGRect)frame collectionViewLayout:(UICollectionViewLayout *)layout {
    self = [super initWithFrame:frame];
    self.collectionViewLayout = layout;
    return self;
}
- (void)registerClass:(Class)cellClass forCellWithReuseIdentifier:(NSString *)identifier {
    [self.record addObject:FORMAT(@"row=%@", identifier)];
}
@end

@implementation Row
- (instancetype)initWithFrame:(CGRect)frame {
    self = [super initWithFrame:frame];
    self.contentView = [UIView new];
    self.textLabel = [UILabel new];
    self.detailTextLabel = [UILabel new];
    self.element = @"UITableViewHeaderFooterView";
    return self;
}
- (NSArray *)children { return self.contentView.subviews; }
- (void)layoutSubviews { self.contentView.frame = self.bounds; }
- (CGSize)sizeThatFits:(CGSize)size {
    return ask(FORMAT(@"row\t%@\t%g\t%@\t%@", self.element, size.width, encoded(self.textLabel.text),
                      encoded(self.detailTextLabel.text)));
}
@end

@implementation UITableViewCell
- (instancetype)initWithStyle:(UITableViewCellStyle)style reuseIdentifier:(NSString *)reuseIdentifier {
    self = [super initWithFrame:CGRectZero];
    self.element = FORMAT(@"UITableViewCell style='%s'", style ? "subtitle" : "default");
    return self;
}
@end

@implementation UITableViewHeaderFooterView
- (instancetype)initWithReuseIdentifier:(NSString *)reuseIdentifier { return [super initWithFrame:CGRectZero]; }
@end

@implementation UICollectionViewCell
@end

@implementation UITabBarItem
@end

@implementation UIViewController
- (instancetype)initWithNibName:(NSString *)nibName bundle:(NSBundle *)bundle { return [super init]; }
- (UIView *)view {
    if (_view) return _view;
    _view = [UIView new];
    _view.controller = self;
    [self viewDidLoad];
    return _view;
}
- (BOOL)viewLoaded { return _view != nil; }
- (UITraitCollection *)traitCollection { return self.view.traitCollection; }
- (void)addChildViewController:(UIViewController *)childController {}
- (void)didMoveToParentViewController:(UIViewController *)parent {}
- (void)viewDidLoad {}
- (void)viewDidLayoutSubviews {}
- (void)traitCollectionDidChange:(UITraitCollection *)previousTraitCollection {}
@end

// Shows every tab at once, as a frame tree does.
@implementation UITabBarController
- (void)setViewControllers:(NSArray *)tabs {
    _viewControllers = tabs;
    for (UIViewController *tab in tabs) [self.view addSubview:tab.view];
}
- (void)viewDidLayoutSubviews {
    const CGFloat barHeight = 49;
    UIEdgeInsets insets = self.view.safeAreaInsets;
    insets.bottom += barHeight;
    for (UIView *tab in self.view.subviews) {
        tab.frame = self.view.bounds;
        tab.safeAreaInsets = insets;
    }
}
@end

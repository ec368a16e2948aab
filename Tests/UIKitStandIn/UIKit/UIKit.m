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

@implementation UITraitCollection
@end

@implementation UIColor
+ (UIColor *)whiteColor { return [self colorWithRed:1 green:1 blue:1 alpha:1]; }
+ (UIColor *)grayColor { return self.whiteColor; }
+ (UIColor *)secondaryLabelColor { return self.whiteColor; }
+ (UIColor *)systemBackgroundColor { return self.whiteColor; }
+ (UIColor *)systemGroupedBackgroundColor { return self.whiteColor; }
+ (UIColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha {
    UIColor *color = [UIColor new];
    color.CGColor = color;
    return color;
}
@end

@implementation UIFont
+ (UIFont *)fontWithWords:(NSString *)words {
    UIFont *font = [UIFont new];
    font.words = words;
    return font;
}
+ (UIFont *)systemFontOfSize:(CGFloat)size { return [self fontWithWords:FORMAT(@"%g", size)]; }
+ (UIFont *)systemFontOfSize:(CGFloat)size weight:(NSString *)weight {
    return [self fontWithWords:FORMAT(@"%g %@", size, weight)];
}
+ (UIFont *)preferredFontForTextStyle:(NSString *)style compatibleWithTraitCollection:(UITraitCollection *)traits {
    return [self fontWithWords:style];
}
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
- (NSString *)address {
    if (!self.superview) return @"root";
    return FORMAT(@"%@.%d", self.superview.address, (int)[self.superview.subviews indexOfObject:self]);
}
- (NSLayoutAnchor *)anchor:(NSString *)attribute {
    NSLayoutAnchor *anchor = [NSLayoutAnchor new];
    anchor.words = FORMAT(@"%@ %@", self.address, attribute);
    return anchor;
}
- (UIView *)safeAreaLayoutGuide { return self; }
- (UIView *)layoutMarginsGuide { return self; }
#define ANCHOR(name) -(NSLayoutAnchor *)name##Anchor { return [self anchor:@ #name]; }
ANCHOR(left) ANCHOR(right) ANCHOR(leading) ANCHOR(trailing) ANCHOR(centerX)
ANCHOR(top) ANCHOR(bottom) ANCHOR(centerY) ANCHOR(width) ANCHOR(height)
- (void)layOutOn:(const CGFloat *)screen {
    self.frame = CGRectMake(0, 0, screen[0], screen[1]);
    self.safeAreaInsets = (UIEdgeInsets){screen[2], screen[3], screen[4], screen[5]};
    self.effectiveUserInterfaceLayoutDirection = screen[6] != 0;
    self.traitCollection.horizontalSizeClass = screen[7] != 0;
    [self traitCollectionDidChange:nil];
    [self layoutSubviews];
}
- (void)describe {
    CGPoint origin = self.frame.origin;
    CGSize size = self.frame.size;
    say(FORMAT(@"view\t%@\t%@\t%d\t%f\t%f\t%f\t%f\t%@", self.address, [self class], self.hidden,
               origin.x + fmin(size.width, 0), origin.y + fmin(size.height, 0), fabs(size.width), fabs(size.height),
               [self.record componentsJoinedByString:@"\t"]));
    for (UIView *view in self.subviews) [view describe];
    if (self.superview) return;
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
    return ask(FORMAT(@"UILabel\t%.17g\t%@\t%@\t%d", size.width, encoded(self.text), self.font.words, (int)self.numberOfLines));
}
@end

@implementation UIImage
+ (UIImage *)imageNamed:(NSString *)name { return nil; }
@end

@implementation UIImageView
@end

@implementation UIControl
- (void)addTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)controlEvents {
    [self.record addObject:FORMAT(@"action=%@", NSStringFromSelector(action))];
}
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

@implementation UISwitch
@end

@implementation UISlider
@end

@implementation UIStackView
- (void)setSpacing:(CGFloat)spacing { [self.record addObject:FORMAT(@"spacing=%.1f", _spacing = spacing)]; }
- (void)addArrangedSubview:(UIView *)view {
    [self addSubview:view];
    [view.record addObject:@"arranged"];
}
@end

@implementation UIScrollView
@end

@implementation UITableView
- (instancetype)initWithFrame:(CGRect)frame style:(UITableViewStyle)style { return [super initWithFrame:frame]; }
- (void)registerClass:(Class)cellClass forCellReuseIdentifier:(NSString *)identifier {
    [self.record addObject:FORMAT(@"row=%@", identifier)];
}
- (void)registerClass:(Class)aClass forHeaderFooterViewReuseIdentifier:(NSString *)identifier {
    [self registerClass:aClass forCellReuseIdentifier:identifier];
}
@end

@implementation UITableViewCell
- (instancetype)initWithStyle:(UITableViewCellStyle)style reuseIdentifier:(NSString *)reuseIdentifier {
    return [super initWithFrame:CGRectZero];
}
@end

@implementation UITableViewHeaderFooterView
- (instancetype)initWithReuseIdentifier:(NSString *)reuseIdentifier { return [super initWithFrame:CGRectZero]; }
@end

// The stand-in of Lima.swift, for Objective-C.
typedef enum { LMVerticalAlignmentFill, LMVerticalAlignmentCenter } LMVerticalAlignment;

@implementation UIView (Lima)
- (CGFloat)weight { return NAN; }
- (void)setWeight:(CGFloat)weight { [self.record addObject:FORMAT(@"weight=%.1f", weight)]; }
@end

@interface LMBoxView : UIView
@property (nonatomic) LMVerticalAlignment verticalAlignment;
@property (nonatomic) CGFloat spacing;
@end

@implementation LMBoxView
- (void)setVerticalAlignment:(LMVerticalAlignment)alignment {
    [self.record addObject:(_verticalAlignment = alignment) ? @"verticalAlignment=center" : @"verticalAlignment=fill"];
}
- (void)setSpacing:(CGFloat)spacing { [self.record addObject:FORMAT(@"spacing=%.1f", _spacing = spacing)]; }
@end

@interface LMRowView : LMBoxView
@end

@implementation LMRowView
@end

@interface LMColumnView : LMBoxView
@property (nonatomic) BOOL alignToGrid;
@end

@implementation LMColumnView
- (void)setAlignToGrid:(BOOL)flag {
    [self.record addObject:(_alignToGrid = flag) ? @"isAlignToGrid=true" : @"isAlignToGrid=false"];
}
@end

@interface LMSpacer : UIView
@end

@implementation LMSpacer
@end

#include <yoga/Yoga.h>

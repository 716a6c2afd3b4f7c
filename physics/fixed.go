// Package physics moves boxes through tiles, slopes, one-way surfaces and moving solids.
//
// It uses integers alone, rounded toward zero, so that every processor agrees and left mirrors
// right. The y axis points down.
package physics

import (
	"math"
	"math/bits"
)

// TicksPerSecond is the rate of the simulation.
const TicksPerSecond = 60

// Px is a length in world pixels with 16 fraction bits.
type Px int64

// Pixel is one world pixel.
const Pixel Px = 1 << 16

// Speed is world pixels a second with 16 fraction bits.
type Speed int64

// Ticks is a count of simulation steps.
type Ticks int32

// Never is a tick that no run reaches.
const Never Ticks = math.MaxInt32

// ToPx converts a number from a map or a setting.
func ToPx(pixels float64) Px { return Px(math.Round(pixels * float64(Pixel))) }

// ToSpeed converts a number from a map or a setting.
func ToSpeed(pixelsPerSecond float64) Speed { return Speed(ToPx(pixelsPerSecond)) }

// ToTicks gives the whole number of ticks nearest to a duration.
func ToTicks(ms float64) Ticks { return Ticks(math.Round(ms * TicksPerSecond / 1000)) }

// Float gives the length in pixels, for drawing and printing.
func (p Px) Float() float64 { return float64(p) / float64(Pixel) }

// Float gives the speed in pixels a second, for drawing and printing.
func (s Speed) Float() float64 { return Px(s).Float() }

// PerTick is the distance covered in one tick.
func (s Speed) PerTick() Px { return Px(s / TicksPerSecond) }

// Velocity is a speed on each axis.
type Velocity struct{ X, Y Speed }

// Abs drops the sign.
func Abs[T ~int64](v T) T { return max(v, -v) }

// Sign gives -1, 0 or 1.
func Sign[T ~int64](v T) T { return max(-1, min(1, v)) }

// Sqrt gives the square root of n, rounded down.
func Sqrt(n int64) int64 {
	if n <= 0 {
		return 0
	}
	root := int64(1) << ((bits.Len64(uint64(n)) + 1) / 2)
	for {
		next := (root + n/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// share gives value × part ÷ whole without overflow, for 0 ≤ part ≤ whole.
func share[T ~int64](value T, part, whole Px) T {
	if uint64(Px(Abs(value))|part)>>31 == 0 { // WebAssembly has no wider product
		return value * T(part) / T(whole)
	}
	hi, lo := bits.Mul64(uint64(Abs(value)), uint64(part))
	quotient, _ := bits.Div64(hi, lo, uint64(whole))
	return Sign(value) * T(quotient)
}

// hypot gives the length of (x, y), exactly when either is zero.
func hypot(x, y Px) Px {
	x, y = Abs(x), Abs(y)
	if x == 0 || y == 0 {
		return x + y
	}
	// Dropping low bits keeps the squares within 63 bits on the longest paths.
	excess := max(0, bits.Len64(uint64(x|y))-30)
	a, b := int64(x>>excess), int64(y>>excess)
	return max(x, y, Px(Sqrt(a*a+b*b))<<excess)
}

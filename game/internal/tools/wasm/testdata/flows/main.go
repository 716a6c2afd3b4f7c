// Flows prints what comes of every way that Go has to leave a function's middle and come back to it.
package main

import (
	"fmt"
	"iter"
	"runtime"
)

func main() {
	fmt.Println(switchesInLoops(), deep(5_000), tangled(27), recovered(), pulled(), copied())
}

func switchesInLoops() (sum int) {
	numbers := make(chan int)
	go func() {
		defer close(numbers)
		for n := range 300 {
			numbers <- n
		}
	}()
rows:
	for row := 0; ; row++ {
		for column := range row {
			n, more := <-numbers
			switch {
			case !more:
				break rows
			case n%7 == 0:
				continue rows
			case n%5 == 0:
				runtime.GC()
			}
			sum = sum*31%1_000_003 + n*column
		}
	}
	return sum
}

// deep outgrows its stack many times.
func deep(depth int) (sum int) {
	for i := range min(depth, 1) {
		sum += deep(depth-1-i) + depth%3
	}
	return sum
}

// tangled is a loop with two ways in.
func tangled(n int) (steps int) {
	if n%2 == 1 {
		goto odd
	}
even:
	if n, steps = n/2, steps+1; n == 1 {
		return steps
	}
	if n%2 == 0 {
		goto even
	}
odd:
	runtime.Gosched()
	n, steps = 3*n+1, steps+1
	goto even
}

func recovered() (causes []string) {
	var nowhere *[4]int
	for i := range 4 {
		func() {
			for range 2 {
				defer func() { causes = append(causes, fmt.Sprint(recover())) }()
			}
			switch i {
			case 0:
				nowhere[i]++
			case 1:
				_ = causes[9*i]
			case 2:
				_ = 1 / (i - 2)
			}
		}()
	}
	return causes
}

func pulled() (all []int) {
	next, stop := iter.Pull(func(yield func(int) bool) {
		for a, b := 0, 1; yield(a); a, b = b, a+b {
		}
	})
	defer stop()
	for n, _ := next(); n < 100; n, _ = next() {
		all = append(all, n)
	}
	return all
}

var bytes [400]byte

// copied copies and clears sizes that are and are not whole words, onto themselves too.
func copied() (sum int) {
	for i := range bytes {
		bytes[i] = byte(i)
	}
	*(*[43]byte)(bytes[3:]) = *(*[43]byte)(bytes[0:])
	*(*[64]byte)(bytes[50:]) = *(*[64]byte)(bytes[59:])
	*(*[256]byte)(bytes[130:]) = *(*[256]byte)(bytes[101:])
	*(*[45]byte)(bytes[201:]) = [45]byte{}
	for i, b := range bytes {
		sum += i * int(b)
	}
	return sum
}

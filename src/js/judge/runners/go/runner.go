// This is the judge's runner for Go. It follows ../protocol.ts, and the judge fills in the call of the solution.
package main

// The imports have aliases because the solution is in the same package, and its top-level names must not clash.
import (
	judgeBufio "bufio"
	judgeFmt "fmt"
	judgeOs "os"
	judgeDebug "runtime/debug"
)

func main() {
	// Limit the stack, so that endless recursion is reported as a stack overflow and not as running out of memory.
	judgeDebug.SetMaxStack(64 << 20)
	requests, replies := judgeBufio.NewReader(judgeOs.Stdin), judgeOs.Stdout
	read := func(count int) []int {
		numbers := make([]int, count)
		for index := range numbers {
			if _, err := judgeFmt.Fscan(requests, &numbers[index]); err != nil {
				judgeOs.Exit(0)
			}
		}
		return numbers
	}
	judgeFmt.Fprintln(replies, "\x1eready")
	for {
		size := read(2)
		grid := make([][]int, size[0])
		for row := range grid {
			grid[row] = read(size[1])
		}
		start, goal := read(2), read(2)
		// A snake solution takes neither of these, and Go rejects unused variables.
		_, _ = start, goal
		judgeFmt.Fprintf(replies, "\x1eanswer %#v\n", CALL)
	}
}

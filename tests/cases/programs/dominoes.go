// Hierholzer's algorithm. Tests make faulty programs by changing a few words of this one.
package main

import "fmt"

var n int
var a, b [100]int
var used [100]bool
var chain []string

func visit(face int) {
	for i := 0; i < n; i++ {
		if (a[i] == face || b[i] == face) && !used[i] {
			used[i] = true
			visit(a[i] + b[i] - face)
			chain = append(chain, fmt.Sprint(i+1, map[bool]string{true: " +", false: " -"}[b[i] == face]))
		}
	}
}

func main() {
	var degree [7]int
	fmt.Scan(&n)
	for i := 0; i < n; i++ {
		fmt.Scan(&a[i], &b[i])
		degree[a[i]]++
		degree[b[i]]++
	}
	odd, start := 0, a[0]
	for face := range degree {
		if degree[face]%2 == 1 {
			odd, start = odd+1, face
		}
	}
	visit(start)
	if odd > 2 || len(chain) < n {
		chain = []string{"No solution"}
	}
	for _, line := range chain {
		fmt.Println(line)
	}
}

package main

import "fmt"

var tiles [][2]int
var used []bool
var chain []string

func extend(face int) bool {
	for i, tile := range tiles {
		for half, sign := range []string{"+", "-"} {
			if used[i] || (len(chain) > 0 && tile[half] != face) {
				continue
			}
			println("lay", i+1)
			used[i] = true
			chain = append(chain, fmt.Sprint(i+1, " ", sign))
			if extend(tile[1-half]) {
				return true
			}
			println("undo")
			used[i] = false
			chain = chain[:len(chain)-1]
		}
	}
	return len(chain) == len(tiles)
}

func main() {
	var n int
	fmt.Scan(&n)
	tiles, used = make([][2]int, n), make([]bool, n)
	for i := range tiles {
		fmt.Scan(&tiles[i][0], &tiles[i][1])
	}
	if !extend(0) {
		fmt.Println("No solution")
	}
	for _, line := range chain {
		fmt.Println(line)
	}
}

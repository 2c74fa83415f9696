import sys

numbers = list(map(int, sys.stdin.read().split()))
tiles = list(zip(numbers[1::2], numbers[2::2]))
halves = [face for tile in tiles for face in tile]
odd = [face for face in range(7) if halves.count(face) % 2]
used = [False] * len(tiles)
chain = []


def walk(face):
    for i, (a, b) in enumerate(tiles):
        if not used[i] and face in (a, b):
            used[i] = True
            print("lay", i + 1, file=sys.stderr)
            walk(a + b - face)
            print("emit", file=sys.stderr)
            chain.append((i + 1, "+" if a == face else "-"))


if len(odd) <= 2:
    walk(odd[0] if odd else halves[0])
if len(chain) < len(tiles):
    print("No solution")
else:
    for number, sign in reversed(chain):
        print(number, sign)

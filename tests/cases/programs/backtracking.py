# Right, but it takes exponential time.
import sys
n, *faces = map(int, sys.stdin.read().split())
tiles = list(zip(faces[::2], faces[1::2]))
used = [False] * n
chain = []
def extend(face):
    for i, (a, b) in enumerate(tiles):
        if face in (a, b) and not used[i]:
            used[i] = True
            chain.append(f"{i + 1} {'+' if a == face else '-'}")
            if extend(a + b - face):
                return True
            chain.pop()
            used[i] = False
    return len(chain) == n
print("\n".join(chain) if any(extend(face) for face in range(7)) else "No solution")

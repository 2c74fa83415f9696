# Hierholzer's algorithm. Tests make faulty programs by changing a few words of this one.
import sys
n, *faces = map(int, sys.stdin.read().split())
tiles = list(zip(faces[::2], faces[1::2]))
used = [False] * 100
chain = []
def visit(face):
    for i, (a, b) in enumerate(tiles):
        if face in (a, b) and not used[i]:
            used[i] = True
            visit(a + b - face)
            chain.append(f"{i + 1} {'+' if b == face else '-'}")
odd = [face for face in range(7) if faces.count(face) % 2]
visit((odd or faces)[0])
print("No solution" if len(odd) > 2 or len(chain) < n else "\n".join(chain))

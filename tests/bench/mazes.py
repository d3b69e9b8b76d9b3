"""Valid mazes of any size; the same arguments always give the same maze."""
import random
from pathlib import Path

SMALLEST_SIDE = 7
Grid = list[list[str]]


def carve(width: int, height: int, rng: random.Random) -> Grid:
    """Corridors between the odd cells: a spanning tree, then loops."""
    grid = [["#"] * width for _ in range(height)]
    straightness, loops = rng.uniform(0, 0.7), rng.uniform(0.1, 0.5)
    grid[1][1] = "."
    trail, last = [(1, 1)], (0, 1)
    while trail:
        x, y = trail[-1]
        ways = [(dx, dy) for dx, dy in ((0, -1), (-1, 0), (0, 1), (1, 0))
                if 0 < x + 2 * dx < width - 1 and 0 < y + 2 * dy < height - 1
                and grid[y + 2 * dy][x + 2 * dx] == "#"]
        if not ways:
            trail.pop()
            continue
        dx, dy = last = last if last in ways and rng.random() < straightness else rng.choice(ways)
        grid[y + dy][x + dx] = grid[y + 2 * dy][x + 2 * dx] = "."
        trail.append((x + 2 * dx, y + 2 * dy))
    for y in range(1, height - 2 + height % 2):
        for x in range(1 + y % 2, width - 2 + width % 2, 2):
            if rng.random() < loops:
                grid[y][x] = "."
    return grid


def make_maze(width: int, height: int, seed: int, ghosts: int = 4, clearance: int = 0) -> str:
    """The text of a Map.txt. An even side gets a double wall at its far end.

    Ghosts start more than `clearance` rows plus columns from the player.
    """
    if min(width, height) < SMALLEST_SIDE:
        raise ValueError(f"a maze needs {SMALLEST_SIDE} cells a side")
    rng = random.Random(seed)
    grid = carve(width, height, rng)
    right, bottom = width - 3 + width % 2, height - 3 + height % 2
    grid[1][1], grid[1][right], grid[bottom][1], grid[bottom][right] = "1", "2", "3", "4"
    free = [(x, y) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell == "."]
    rng.shuffle(free)
    player_x, player_y = free.pop()
    grid[player_y][player_x] = "@"
    for x, y in free[:len(free) // 20]:
        grid[y][x] = rng.choice("o;  ")
    far = [(x, y) for x, y in reversed(free) if abs(x - player_x) + abs(y - player_y) > clearance]
    if ghosts > len(far):
        raise ValueError(f"{ghosts} ghosts do not fit a {width}x{height} maze")
    for number, (x, y) in enumerate(far[:ghosts]):
        grid[y][x] = "5678"[number % 4]
    return "".join("".join(row) + "\n" for row in grid)


def write_level(folder: Path, maze: str, **settings: int | str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "Map.txt").write_text(maze)
    (folder / "Config.txt").write_text("".join(f"{k} {v}\n" for k, v in settings.items()))
    return folder

// Solutions in JavaScript and Python for the judge's tests, written as in LeetCode's editor. Each mistake is an edit to
// the correct solution, as `[text, replacement]`.

const ROLL_JS = `let [r, c, length] = [row, col, 0];
      while (maze[r + down]?.[c + right] === 0) [r, c, length] = [r + down, c + right, length + 1];`;
const ROLL_PY = `r, c, length = row, col, 0
                while 0 <= r + down < len(maze) and 0 <= c + right < len(maze[0]) and not maze[r + down][c + right]:
                    r, c, length = r + down, c + right, length + 1`;
const WAYS_JS = "[['d', 1, 0], ['l', 0, -1], ['r', 0, 1], ['u', -1, 0]]";
const WAYS_PY = "(('d', 1, 0), ('l', 0, -1), ('r', 0, 1), ('u', -1, 0))";

export const SOLUTIONS = {
  'minimumMoves.js': {
    right: `/**
 * @param {number[][]} grid
 * @return {number}
 */
var minimumMoves = function(grid) {
  const n = grid.length, free = (r, c) => grid[r]?.[c] === 0;
  const queue = new Queue([[0, 0, 0, 0]]), seen = new Set();
  while (!queue.isEmpty()) {
    const [r, c, upright, moves] = queue.dequeue(), key = (r * n + c) * 2 + upright;
    if (seen.has(key) || !free(r, c) || !free(r + upright, c + 1 - upright)) continue;
    seen.add(key);
    if (r === n - 1 && c === n - 2 && !upright) return moves;
    queue.enqueue([r, c + 1, upright, moves + 1]);
    queue.enqueue([r + 1, c, upright, moves + 1]);
    if (free(r + 1, c + 1)) queue.enqueue([r, c, 1 - upright, moves + 1]);
  }
  return -1;
};`,
    mistakes: {
      'turns through a wall': ['if (free(r + 1, c + 1)) ', ''],
      'never moves sideways': ['queue.enqueue([r + 1, c,', 'if (upright) queue.enqueue([r + 1, c,'],
      'closes a cell for both ways of lying': [' * 2 + upright', ''],
    },
  },
  'minimumMoves.py': {
    right: `class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        free = lambda r, c: r < n and c < n and not grid[r][c]
        queue, seen = deque([(0, 0, 0, 0)]), set()
        while queue:
            r, c, upright, moves = queue.popleft()
            key = (r, c, upright)
            if key in seen or not free(r, c) or not free(r + upright, c + 1 - upright):
                continue
            seen.add(key)
            if (r, c, upright) == (n - 1, n - 2, 0):
                return moves
            queue += [(r, c + 1, upright, moves + 1), (r + 1, c, upright, moves + 1)]
            if free(r + 1, c + 1):
                queue.append((r, c, 1 - upright, moves + 1))
        return -1`,
    mistakes: {
      'turns through a wall': ['if free(r + 1, c + 1)', 'if True'],
      'never turns back': ['if free(r + 1, c + 1)', 'if free(r + 1, c + 1) and not upright'],
      'searches depth first': ['popleft', 'pop'],
    },
  },
  'shortestDistance.js': {
    right: `var shortestDistance = function(maze, start, destination) {
  const queue = new MinPriorityQueue((entry) => entry[0]), best = new Map([[String(start), 0]]);
  queue.enqueue([0, ...start]);
  while (!queue.isEmpty()) {
    const [distance, row, col] = queue.dequeue();
    if (_.isEqual([row, col], destination)) return distance;
    for (const [, down, right] of ${WAYS_JS}) {
      ${ROLL_JS}
      if (best.get(String([r, c])) <= distance + length) continue;
      best.set(String([r, c]), distance + length);
      queue.enqueue([distance + length, r, c]);
    }
  }
  return -1;
};`,
    mistakes: {
      'takes the fewest rolls': ['new MinPriorityQueue((entry) => entry[0])', 'new Queue()'],
      'closes a cell when it is first reached': [
        'best.get(String([r, c])) <= distance + length',
        'best.has(String([r, c]))',
      ],
      'stops on the goal in mid-roll': ['=== 0)', '=== 0 && !_.isEqual([r, c], destination))'],
      'runs two numbers together as a key': [/String\((start|\[r, c\])\)/g, "$1.join('')"],
    },
  },
  'shortestDistance.py': {
    right: `class Solution:
    def shortestDistance(self, maze: List[List[int]], start: List[int], destination: List[int]) -> int:
        heap, best = [(0, *start)], defaultdict(lambda: inf, {tuple(start): 0})
        while heap:
            distance, row, col = heapq.heappop(heap)
            if [row, col] == destination:
                return distance
            for _, down, right in ${WAYS_PY}:
                ${ROLL_PY}
                if distance + length < best[r, c]:
                    best[r, c] = distance + length
                    heappush(heap, (distance + length, r, c))
        return -1`,
    mistakes: {
      'takes the fewest rolls': [/heapq.heappop\(heap\)(.*)heappush\(heap, /s, 'heap.pop(0)$1heap.append('],
      'closes a cell when it is first reached': ['distance + length < best[r, c]', '(r, c) not in best'],
      'stops on the goal in mid-roll': ['while 0', 'while [r, c] != destination and 0'],
    },
  },
  'hasPath.js': {
    right: `var hasPath = function(maze, start, destination) {
  const seen = new Set();
  const visit = (row, col) => {
    if (row === destination[0] && col === destination[1]) return true;
    if (seen.has(row + ',' + col)) return false;
    seen.add(row + ',' + col);
    for (const [, down, right] of ${WAYS_JS}) {
      ${ROLL_JS}
      if (visit(r, c)) return true;
    }
    return false;
  };
  return visit(...start);
};`,
    mistakes: {
      'walks and does not roll': ['while (maze', 'if (maze'],
      'makes a wall of each stop': ["seen.add(row + ',' + col);", '$& maze[row][col] = 2;'],
      'follows only the first roll': ['if (visit(r, c)) return true', 'if (length) return visit(r, c)'],
    },
  },
  'hasPath.py': {
    right: `class Solution(object):
    def hasPath(self, maze, start, destination):
        seen = set()
        def visit(row, col):
            if [row, col] == destination:
                return True
            if (row, col) in seen:
                return False
            seen.add((row, col))
            for _, down, right in ${WAYS_PY}:
                ${ROLL_PY}
                if visit(r, c):
                    return True
            return False
        return visit(*start)`,
    mistakes: {
      'stops on the goal in mid-roll': ['while 0', 'while [r, c] != destination and 0'],
      'compares a tuple with a list': ['[row, col] ==', '(row, col) =='],
      'takes the maze for a square': ['len(maze[0])', 'min(len(maze), len(maze[0]))'],
    },
  },
  'findShortestWay.js': {
    right: `var findShortestWay = function(maze, ball, hole) {
  const queue = new PriorityQueue((a, b) => a[0] - b[0] || (a[1] < b[1] ? -1 : 1)), done = new Set();
  queue.enqueue([0, '', ...ball]);
  while (!queue.isEmpty()) {
    const [distance, way, row, col] = queue.dequeue();
    if (row === hole[0] && col === hole[1]) return way;
    if (done.has(row + ',' + col)) continue;
    done.add(row + ',' + col);
    for (const [letter, down, right] of ${WAYS_JS}) {
      ${ROLL_JS.replace('=== 0', '$& && (r !== hole[0] || c !== hole[1])')}
      queue.enqueue([distance + length, way + letter, r, c]);
    }
  }
  return 'impossible';
};`,
    mistakes: {
      'breaks no ties': [' || (a[1] < b[1] ? -1 : 1)', ''],
      'breaks ties by the fewest rolls': [' || (a[1]', ' || a[1].length - b[1].length$&'],
      'rolls over the hole': [' && (r !== hole[0] || c !== hole[1])', ''],
    },
  },
  'findShortestWay.py': {
    right: `class Solution:
    def findShortestWay(self, maze: List[List[int]], ball: List[int], hole: List[int]) -> str:
        heap, best = [(0, '', *ball)], {tuple(ball): (0, '')}
        while heap:
            distance, way, row, col = heappop(heap)
            if [row, col] == hole:
                return way
            for letter, down, right in ${WAYS_PY}:
                ${ROLL_PY.replace('while', '$& [r, c] != hole and')}
                if (distance + length, way + letter) < best.get((r, c), (math.inf, '')):
                    best[r, c] = (distance + length, way + letter)
                    heappush(heap, (*best[r, c], r, c))
        return 'impossible'`,
    mistakes: {
      'keeps the first of two equal ways': ['(distance + length, way + letter) <', "(distance + length, '~') <"],
      'closes a cell when it is first reached': [/if \(distance.*:/, 'if (r, c) not in best:'],
      'rolls over the hole': ['[r, c] != hole and ', ''],
    },
  },
};

// Solutions in Java, C++, Go, Rust and TypeScript, written as in LeetCode's editor. Each relies on the imports that
// LeetCode adds implicitly.
//
// `snake` solves problem 1210. `ball` combines a function from `functions` with one search that serves the other three
// problems. On the snake's second line, /*first*/ marks where a test may add a statement. `turn` is the snake's check
// for room to rotate, which a test replaces to make a wrong solution.

export const MORE_SOLUTIONS = {
  java: {
    snake: `class Solution {
    public int minimumMoves(int[][] grid) { /*first*/
        int n = grid.length;
        BiPredicate<Integer, Integer> free = (r, c) -> r < n && c < n && grid[r][c] == 0;
        Set<Pair<Integer, Integer>> seen = new HashSet<>();
        Deque<int[]> queue = new ArrayDeque<>(List.of(new int[4]));
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            int r = at[0], c = at[1], upright = at[2], moves = at[3];
            if (!free.test(r, c) || !free.test(r + upright, c + 1 - upright)) continue;
            if (!seen.add(new Pair<>(r * n + c, upright))) continue;
            if (r == n - 1 && c == n - 2 && upright == 0) return moves;
            queue.add(new int[] {r, c + 1, upright, moves + 1});
            queue.add(new int[] {r + 1, c, upright, moves + 1});
            if (free.test(r + 1, c + 1)) queue.add(new int[] {r, c, 1 - upright, moves + 1});
        }
        return -1;
    }
}`,
    ball: (method) => `class Solution {
    ${method}
    record Stop(int cost, String way, int row, int col) {}
    Stop search(int[][] maze, int[] from, int[] to, boolean isHole) {
        var queue = new PriorityQueue<>(Comparator.comparingInt(Stop::cost).thenComparing(Stop::way));
        queue.add(new Stop(0, "", from[0], from[1]));
        for (var done = new HashSet<Integer>(); !queue.isEmpty(); ) {
            Stop stop = queue.poll();
            if (stop.row == to[0] && stop.col == to[1]) return stop;
            if (!done.add(stop.row * 100 + stop.col)) continue;
            for (int way = 0; way < 4; way++) {
                int down = way == 0 ? 1 : way == 3 ? -1 : 0, right = way == 2 ? 1 : way == 1 ? -1 : 0;
                int r = stop.row, c = stop.col, cost = stop.cost;
                for (; r + down >= 0 && r + down < maze.length && c + right >= 0 && c + right < maze[0].length; cost++) {
                    if (maze[r + down][c + right] == 1 || isHole && r == to[0] && c == to[1]) break;
                    r += down; c += right;
                }
                queue.add(new Stop(cost, stop.way + "dlru".charAt(way), r, c));
            }
        }
        return new Stop(-1, "impossible", 0, 0);
    }
}`,
    functions: {
      shortestDistance:
        'public int shortestDistance(int[][] maze, int[] start, int[] destination) { return search(maze, start, destination, false).cost; }',
      hasPath:
        'public boolean hasPath(int[][] maze, int[] start, int[] destination) { return search(maze, start, destination, false).cost >= 0; }',
      findShortestWay:
        'public String findShortestWay(int[][] maze, int[] ball, int[] hole) { return search(maze, ball, hole, true).way; }',
    },
    turn: 'free.test(r + 1, c + 1)',
  },
  cpp: {
    snake: `class Solution {
public: int minimumMoves(vector<vector<int>>& grid) { /*first*/
        int n = grid.size();
        auto free = [&](int r, int c) { return r < n && c < n && !grid[r][c]; };
        vector<bool> seen(2 * n * n);
        for (deque<array<int, 4>> queue(1); !queue.empty(); queue.pop_front()) {
            auto [r, c, upright, moves] = queue.front();
            if (!free(r, c) || !free(r + upright, c + 1 - upright) || seen[2 * (r * n + c) + upright]) continue;
            seen[2 * (r * n + c) + upright] = true;
            if (r == n - 1 && c == n - 2 && !upright) return moves;
            queue.push_back({r, c + 1, upright, moves + 1});
            queue.push_back({r + 1, c, upright, moves + 1});
            if (free(r + 1, c + 1)) queue.push_back({r, c, 1 - upright, moves + 1});
        }
        return -1;
    }
};`,
    ball: (method) => `class Solution {
    using Stop = tuple<int, string, int, int>;
    Stop search(vector<vector<int>>& maze, vector<int>& from, vector<int>& to, bool isHole) {
        priority_queue<Stop, vector<Stop>, greater<>> queue;
        queue.emplace(0, "", from[0], from[1]);
        for (bitset<10000> done; !queue.empty(); ) {
            auto [before, letters, row, col] = queue.top();
            if (row == to[0] && col == to[1]) return queue.top();
            queue.pop();
            if (done[row * 100 + col]) continue;
            done[row * 100 + col] = true;
            for (int way = 0; way < 4; way++) {
                int down = (way == 0) - (way == 3), right = (way == 2) - (way == 1), r = row, c = col, cost = before;
                for (; size_t(r + down) < maze.size() && size_t(c + right) < maze[0].size(); cost++, r += down, c += right)
                    if (maze[r + down][c + right] || (isHole && r == to[0] && c == to[1])) break;
                queue.emplace(cost, letters + "dlru"[way], r, c);
            }
        }
        return {-1, "impossible", 0, 0};
    }
public:
    ${method}
};`,
    functions: {
      shortestDistance:
        'int shortestDistance(vector<vector<int>>& maze, vector<int>& start, vector<int>& destination) { return get<0>(search(maze, start, destination, false)); }',
      hasPath:
        'bool hasPath(vector<vector<int>>& maze, vector<int>& start, vector<int>& destination) { return get<0>(search(maze, start, destination, false)) >= 0; }',
      findShortestWay:
        'string findShortestWay(vector<vector<int>>& maze, vector<int>& ball, vector<int>& hole) { return get<1>(search(maze, ball, hole, true)); }',
    },
    turn: 'free(r + 1, c + 1)',
  },
  go: {
    snake: `// A local name that is also a package's must not bring that package in.
func minimumMoves(grid [][]int) int { /*first*/
    heap, seen := list.New(), map[[3]int]bool{}
    n := len(grid)
    free := func(r, c int) bool { return r < n && c < n && grid[r][c] == 0 }
    for heap.PushBack([4]int{}); heap.Len() > 0; {
        at := heap.Remove(heap.Front()).([4]int)
        r, c, upright, moves := at[0], at[1], at[2], at[3]
        if !free(r, c) || !free(r+upright, c+1-upright) || seen[[3]int{r, c, upright}] { continue }
        seen[[3]int{r, c, upright}] = true
        if r == n-1 && c == n-2 && upright == 0 { return moves }
        heap.PushBack([4]int{r, c + 1, upright, moves + 1})
        heap.PushBack([4]int{r + 1, c, upright, moves + 1})
        if free(r+1, c+1) { heap.PushBack([4]int{r, c, 1 - upright, moves + 1}) }
    }
    return -1
}`,
    ball: (declared) => `${declared}
type stop struct { cost int; way string; row, col int }
func search(maze [][]int, from, to []int, isHole bool) stop {
    done := map[[2]int]bool{}
    for queue := []stop{{0, "", from[0], from[1]}}; len(queue) > 0; {
        sort.Slice(queue, func(a, b int) bool { return queue[a].cost < queue[b].cost || queue[a].cost == queue[b].cost && queue[a].way < queue[b].way })
        at := queue[0]
        queue = queue[1:]
        if at.row == to[0] && at.col == to[1] { return at }
        if done[[2]int{at.row, at.col}] { continue }
        done[[2]int{at.row, at.col}] = true
        for letter, by := range map[string][2]int{"d": {1, 0}, "l": {0, -1}, "r": {0, 1}, "u": {-1, 0}} {
            r, c, cost := at.row, at.col, at.cost
            for ; uint(r+by[0]) < uint(len(maze)) && uint(c+by[1]) < uint(len(maze[0])); r, c, cost = r+by[0], c+by[1], cost+1 {
                if maze[r+by[0]][c+by[1]] == 1 || isHole && r == to[0] && c == to[1] { break }
            }
            if !done[[2]int{r, c}] { queue = append(queue, stop{cost, at.way + letter, r, c}) }
        }
    }
    return stop{-1, "impossible", 0, 0}
}`,
    functions: {
      shortestDistance:
        'func shortestDistance(maze [][]int, start []int, destination []int) int { return search(maze, start, destination, false).cost }',
      hasPath:
        'func hasPath(maze [][]int, start []int, destination []int) bool { return search(maze, start, destination, false).cost >= 0 }',
      findShortestWay:
        'func findShortestWay(maze [][]int, ball []int, hole []int) string { return search(maze, ball, hole, true).way }',
    },
    turn: 'free(r+1, c+1)',
  },
  rs: {
    snake: `impl Solution {
    pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 { /*first*/
        use std::collections::{HashSet, VecDeque};
        let n = grid.len();
        let free = |r: usize, c: usize| r < n && c < n && grid[r][c] == 0;
        let (mut queue, mut seen) = (VecDeque::from([(0, 0, 0, 0)]), HashSet::new());
        while let Some((r, c, upright, moves)) = queue.pop_front() {
            if !free(r, c) || !free(r + upright, c + 1 - upright) || !seen.insert((r, c, upright)) { continue; }
            if (r, c, upright) == (n - 1, n - 2, 0) { return moves; }
            queue.extend([(r, c + 1, upright, moves + 1), (r + 1, c, upright, moves + 1)]);
            if free(r + 1, c + 1) { queue.push_back((r, c, 1 - upright, moves + 1)); }
        }
        -1
    }
}`,
    // A step up or left relies on integer overflow wrapping round, which LeetCode allows.
    ball: (method) => `use std::{cmp::Reverse, collections::*};
impl Solution {
    ${method}
}
fn search(maze: Vec<Vec<i32>>, from: Vec<i32>, to: Vec<i32>, is_hole: bool) -> (i32, String) {
    let to = (to[0] as usize, to[1] as usize);
    let (mut queue, mut done) = (BinaryHeap::from([Reverse((0, String::new(), from[0] as usize, from[1] as usize))]), HashSet::new());
    while let Some(Reverse((before, way, row, col))) = queue.pop() {
        if (row, col) == to { return (before, way); }
        if !done.insert((row, col)) { continue; }
        for (letter, down, right) in [("d", 1, 0), ("l", 0, !0), ("r", 0, 1), ("u", !0, 0)] {
            let (mut r, mut c, mut cost) = (row, col, before);
            while r + down < maze.len() && c + right < maze[0].len() && maze[r + down][c + right] == 0 && !(is_hole && (r, c) == to) {
                (r, c, cost) = (r + down, c + right, cost + 1);
            }
            queue.push(Reverse((cost, way.clone() + letter, r, c)));
        }
    }
    (-1, "impossible".into())
}`,
    functions: {
      shortestDistance:
        'pub fn shortest_distance(maze: Vec<Vec<i32>>, start: Vec<i32>, destination: Vec<i32>) -> i32 { search(maze, start, destination, false).0 }',
      hasPath:
        'pub fn has_path(maze: Vec<Vec<i32>>, start: Vec<i32>, destination: Vec<i32>) -> bool { search(maze, start, destination, false).0 >= 0 }',
      findShortestWay:
        'pub fn find_shortest_way(maze: Vec<Vec<i32>>, ball: Vec<i32>, hole: Vec<i32>) -> String { search(maze, ball, hole, true).1 }',
    },
    turn: 'free(r + 1, c + 1)',
  },
  ts: {
    snake: `enum Pose { Flat, Upright }
function minimumMoves(grid: number[][]): number { /*first*/
    const n = grid.length, free = (r: number, c: number): boolean => grid[r]?.[c] === 0;
    const queue = new Queue<number[]>([[0, 0, Pose.Flat, 0]]), seen = new Set<number>();
    while (!queue.isEmpty()) {
        const [r, c, upright, moves] = queue.dequeue()!, key = (r * n + c) * 2 + upright;
        if (seen.has(key) || !free(r, c) || !free(r + upright, c + 1 - upright)) continue;
        seen.add(key);
        if (r === n - 1 && c === n - 2 && !upright) return moves;
        queue.enqueue([r, c + 1, upright, moves + 1]).enqueue([r + 1, c, upright, moves + 1]);
        if (free(r + 1, c + 1)) queue.enqueue([r, c, 1 - upright, moves + 1]);
    }
    return -1;
};`,
    ball: (declared) => `${declared}
class Stop { constructor(public cost: number, public way: string, readonly row = 0, readonly col = 0) {} }
function search(maze: number[][], from: number[], to: number[], isHole: boolean): Stop {
    const queue = new PriorityQueue<Stop>((a, b) => a.cost - b.cost || (a.way < b.way ? -1 : 1)), done = new Set<number>();
    for (queue.enqueue(new Stop(0, '', from[0], from[1])); !queue.isEmpty(); ) {
        const stop = queue.dequeue() as Stop;
        if (stop.row === to[0] && stop.col === to[1]) return stop;
        if (done.size === done.add(stop.row * 100 + stop.col).size) continue;
        for (const [letter, down, right] of [['d', 1, 0], ['l', 0, -1], ['r', 0, 1], ['u', -1, 0]] as const) {
            let { row: r, col: c, cost } = stop;
            while (maze[r + down]?.[c + right] === 0 && !(isHole && r === to[0] && c === to[1])) [r, c, cost] = [r + down, c + right, cost + 1];
            queue.enqueue(new Stop(cost, stop.way + letter, r, c));
        }
    }
    return new Stop(-1, 'impossible');
}`,
    functions: {
      shortestDistance:
        'function shortestDistance(maze: number[][], start: number[], destination: number[]): number { return search(maze, start, destination, false).cost; }',
      hasPath:
        'function hasPath(maze: number[][], start: number[], destination: number[]): boolean { return search(maze, start, destination, false).cost >= 0; }',
      findShortestWay:
        'function findShortestWay(maze: number[][], ball: number[], hole: number[]): string { return search(maze, ball, hole, true).way; }',
    },
    turn: 'free(r + 1, c + 1)',
  },
};

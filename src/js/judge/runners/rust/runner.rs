// This is the judge's runner for Rust. It follows ../protocol.ts, and the judge fills in the call
// of the solution. It is included at the end of the solution's file, so it can call a private
// function.

fn main() {
    let serve = || {
        println!("\x1eready");
        for request in std::io::stdin().lines() {
            let numbers: Vec<i32> =
                request.unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
            let (cells, ends) = numbers[2..].split_at(numbers.len() - 6);
            let grid: Vec<Vec<i32>> = cells.chunks(numbers[1] as usize).map(Vec::from).collect();
            let (start, goal) = (ends[..2].to_vec(), ends[2..].to_vec());
            println!("\x1eanswer {:?}", CALL);
        }
    };
    // Run on a thread with a large stack, since a depth-first search may recurse through every
    // state of the largest board.
    let server = std::thread::Builder::new().stack_size(64 << 20).spawn(serve).unwrap();
    std::process::exit(server.join().map_or(101, |()| 0));
}

//! Reads the number of nodes and then the edges `from to`, and prints the route from
//! node 0 to each: `echo 4  0 1  1 2  0 2 | cargo run -p bfs-core --example graph`.

use std::error::Error;

use bfs_core::Search;

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let numbers: Vec<u32> = text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let [nodes @ 1..=u32::MAX, ref edges @ ..] = numbers[..] else {
        return Err("expected the number of nodes".into());
    };
    let mut lists = vec![Vec::new(); nodes as usize];
    for edge in edges.chunks(2) {
        match *edge {
            [from, to] if from.max(to) < nodes => lists[from as usize].push(to),
            _ => return Err(format!("{edge:?} is not two nodes below {nodes}").into()),
        }
    }

    let mut search = Search::adjacency(&lists);
    let tree = search.sweep([0])?;
    for node in 0..nodes {
        match tree.route(&node) {
            Some(route) => println!("{node}: {:?}", route.states()),
            None => println!("{node}: no route"),
        }
    }
    Ok(())
}

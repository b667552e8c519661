fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (numbers[0], numbers[1]);
    let mut best: Vec<usize> = (0..=n.max(k)).map(|x| x.abs_diff(n)).collect();
    for x in (n + 1).max(2)..=k {
        best[x] = (best[x - 1] + 1).min(best[x.div_ceil(2)] + 1 + x % 2);
    }
    println!("{}", best[k]);
}

//! The baseline: the check that people write by hand, written correctly.

/// 1 for a win, 2 for a draw and 0 to go on, after the move at `index`.
#[inline(never)]
pub fn scan(cells: &[i32], width: usize, height: usize, index: usize) -> u32 {
    let (width, height) = (width as i32, height as i32);
    let (x, y, stone) = (index as i32 % width, index as i32 / width, cells[index]);
    for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
        let mut count = 1;
        for sign in [1, -1] {
            let (mut x, mut y) = (x + sign * dx, y + sign * dy);
            while 0 <= x
                && x < width
                && 0 <= y
                && y < height
                && cells[(y * width + x) as usize] == stone
            {
                count += 1;
                (x, y) = (x + sign * dx, y + sign * dy);
            }
        }
        if count >= 5 {
            return 1;
        }
    }
    if cells.contains(&0) { 0 } else { 2 }
}

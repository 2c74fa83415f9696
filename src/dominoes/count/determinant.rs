//! The exact determinant of a Laplacian matrix without its root.
//!
//! **Idea.** Find it modulo many small primes by Gaussian elimination, and join the remainders by
//! the Chinese remainder theorem. No long number takes part in the cubic work.
//!
//! **Contract.** The matrix must come from a graph in which every vertex leads to the root. Then no
//! pivot is zero, and the determinant is positive and at most the product of the diagonal.
//!
//! **Cost.** Each prime takes `n³ / 3` multiplications, and gives 26 bits of the result.

use std::sync::atomic::{AtomicBool, Ordering};

use num_bigint::BigUint;

/// Primes this short let a sum of [`MOST_ROWS`] products fit in 64 bits without being reduced.
const PRIME_BITS: u64 = 26;
pub const MOST_ROWS: usize = 1 << (64 - 2 * PRIME_BITS);
/// This many take about a quarter of a minute. More are not begun.
const MOST_MULTIPLICATIONS: u64 = 40_000_000_000;

pub struct SquareMatrix {
    rows: Vec<Vec<i32>>,
}

/// A row after elimination, modulo some prime.
struct ReducedRow {
    pivot_inverse: u64,
    /// The entries to the right of the pivot.
    rest: Vec<u32>,
}

impl SquareMatrix {
    pub fn zeros(size: usize) -> Self {
        Self { rows: vec![vec![0; size]; size] }
    }

    pub fn add(&mut self, row: usize, column: usize, amount: i32) {
        self.rows[row][column] += amount;
    }

    /// There is none if it would take too long, or once `stop` is set.
    pub fn determinant(&self, stop: &AtomicBool) -> Option<BigUint> {
        let diagonal = self.rows.iter().enumerate().map(|(index, row)| row[index].unsigned_abs());
        let bound: BigUint = diagonal.product();
        let size = self.rows.len() as u64;
        if bound.bits().div_ceil(PRIME_BITS) * size.pow(3) / 3 > MOST_MULTIPLICATIONS {
            return None;
        }

        let mut determinant = BigUint::ZERO;
        let mut modulus = BigUint::from(1u8);
        let mut primes = (2..1 << PRIME_BITS).rev().filter(|&number| is_prime(number));
        while modulus <= bound {
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            let prime = primes.next()?;
            let Some(wanted) = self.determinant_modulo(prime) else { continue };
            // Adding a multiple of the modulus keeps the remainders that are right already.
            let lacking = wanted + prime - remainder(&determinant, prime);
            let multiple = lacking * inverse(remainder(&modulus, prime), prime) % prime;
            determinant += &modulus * multiple;
            modulus *= prime;
        }
        Some(determinant)
    }

    /// There is none if the prime happens to divide a pivot. Another prime will then do.
    fn determinant_modulo(&self, prime: u64) -> Option<u64> {
        let reduce = |entry: &i32| i64::from(*entry).rem_euclid(prime as i64) as u64;
        let mut determinant = 1;
        let mut done: Vec<ReducedRow> = Vec::new();
        for row in &self.rows {
            let mut entries: Vec<u64> = row.iter().map(reduce).collect();
            for (column, above) in done.iter().enumerate() {
                let factor = entries[column] % prime * above.pivot_inverse % prime;
                if factor != 0 {
                    add_multiple(&mut entries[column + 1..], &above.rest, (prime - factor) as u32);
                }
            }

            let pivot = entries[done.len()] % prime;
            if pivot == 0 {
                return None;
            }
            determinant = determinant * pivot % prime;
            let rest = entries[done.len() + 1..].iter().map(|entry| (entry % prime) as u32);
            done.push(ReducedRow { pivot_inverse: inverse(pivot, prime), rest: rest.collect() });
        }
        Some(determinant)
    }
}

/// Nearly all the time goes here. With 32-bit factors, the compiler does several at once.
fn add_multiple(sums: &mut [u64], row: &[u32], factor: u32) {
    for (sum, &entry) in sums.iter_mut().zip(row) {
        *sum += u64::from(entry) * u64::from(factor);
    }
}

fn is_prime(number: u64) -> bool {
    (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

fn remainder(number: &BigUint, prime: u64) -> u64 {
    (number % prime).iter_u64_digits().next().unwrap_or(0)
}

/// By Fermat's little theorem, this is `number` to the power of `prime - 2`.
fn inverse(number: u64, prime: u64) -> u64 {
    let exponent = prime - 2;
    let mut power = 1;
    for bit in (0..PRIME_BITS).rev() {
        power = power * power % prime;
        if exponent >> bit & 1 == 1 {
            power = power * number % prime;
        }
    }
    power
}

#[test]
fn a_prime_that_divides_a_pivot_is_passed_over() {
    const FIRST_PRIME: i32 = (1 << PRIME_BITS) - 5;
    let matrix = SquareMatrix { rows: vec![vec![FIRST_PRIME, -2], vec![-3, 7]] };
    assert_eq!(matrix.determinant_modulo(FIRST_PRIME as u64), None);

    let expected = BigUint::from(FIRST_PRIME.unsigned_abs() * 7 - 6);
    assert_eq!(matrix.determinant(&AtomicBool::new(false)), Some(expected));
}

//! Columns of lines, each under its heading, laid out within a width.

use unicode_width::UnicodeWidthStr;

use crate::text::report::Column;

const GAP: usize = 4;

/// Lays out the table. Its columns stand side by side as far as they fit, and the rest go below. A line
/// that is too long is broken.
pub fn table(columns: &[Column], width: usize) -> Vec<String> {
    let (mut done, mut rows, mut used) = (Vec::new(), Vec::<String>::new(), 0);
    for (heading, lines) in columns {
        let lines: Vec<_> =
            [heading].into_iter().chain(lines).flat_map(|it| textwrap::wrap(it, width)).collect();
        let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        if used > 0 && used + widest > width {
            done.append(&mut rows);
            done.push(String::new());
            used = 0;
        }
        rows.resize(rows.len().max(lines.len()), String::new());
        for (row, line) in rows.iter_mut().zip(lines) {
            let padding = " ".repeat(used - row.width());
            row.extend([&*padding, &line]);
        }
        used += widest + GAP;
    }
    done.append(&mut rows);
    done
}

#[cfg(test)]
mod tests {
    #[test]
    fn what_does_not_fit_beside_goes_below_and_is_broken() {
        let columns = [("입력", "1"), ("b", "22"), ("c", "333333333333")]
            .map(|(heading, line)| (heading.to_owned(), vec![line.to_owned()]));
        assert_eq!(
            super::table(&columns, 10),
            ["입력    b", "1       22", "", "c", "3333333333", "33"]
        );
    }
}

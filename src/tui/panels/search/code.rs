//! A search's code with the current line marked, and its variables.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::puzzle::Moment;
use crate::tui::paint::{Line, Painter, flowed, ink, padded, split_right};

fn variables(moment: &Moment, width: u16) -> Vec<Line> {
    let variable = |(name, value): &(&str, String)| {
        let value =
            ink(value, Role::Strong).within(usize::from(width).saturating_sub(name.len() + 1));
        vec![ink(format!("{name} "), Role::Muted), value, ink("  ", Role::Text)]
    };
    flowed(moment.variables.iter().map(variable), width)
}

/// It does not depend on the variables' values, so the panels hold still during a run.
pub fn height(moment: &Moment, is_roomy: bool) -> u16 {
    moment.code.len() as u16 + 2 + if is_roomy { moment.variables.len() as u16 + 1 } else { 2 }
}

pub fn draw(painter: &mut Painter, panel: Rect, title: &str, moment: &Moment) {
    let mut area = painter.panel(panel, title);
    let each = |width: u16| -> Vec<Line> {
        let variable = |(name, value): &(&str, String)| {
            vec![
                ink(format!("{name:10}"), Role::Muted),
                ink(value, Role::Strong).within(usize::from(width).saturating_sub(12)),
            ]
        };
        moment.variables.iter().map(variable).collect()
    };
    let has_column = area.width >= 66;
    if has_column {
        let [code, values] = split_right(area, area.width - 39);
        painter.lines(padded(values), &each(values.width));
        area = code;
    }
    let mut values = variables(moment, padded(area).width);
    let room = usize::from(area.height).saturating_sub(moment.code.len());
    values.truncate(room);
    if has_column {
        values.clear();
    } else if room > moment.variables.len() {
        values = each(area.width);
    }
    let rows = usize::from(area.height).min(moment.code.len());
    let first = (moment.line + 1 + rows / 3).min(moment.code.len()).saturating_sub(rows);
    let line = |(index, text): (usize, &&str)| match index == moment.line {
        true => {
            vec![ink(format!("▶ {text:0$}", area.width.into()), Role::Accent).reversed_if(true)]
        }
        false => vec![ink(format!("  {text}"), Role::Text)],
    };
    painter.lines(
        area,
        &moment.code.iter().enumerate().skip(first).take(rows).map(line).collect::<Vec<_>>(),
    );
    let top = (rows + usize::from(room > values.len())) as u16;
    painter.lines(
        padded(Rect { y: area.y + top, height: area.height.saturating_sub(top), ..area }),
        &values,
    );
}

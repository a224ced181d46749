//! Reads a whole table in batches, so that moves are served in between.

use super::{
    error::Result,
    row::{Row, RowResult, Rows},
};

/// How far a scan has come. Serials start above the default.
#[derive(Default)]
pub struct TableScan {
    pub last_serial: i64,
}

impl TableScan {
    /// Reads a batch of the rows after `last_serial`, in order of their `serial`. Gives `None` at the end.
    pub fn advance<T>(
        &mut self,
        mut batch: Rows,
        read: impl FnMut(&mut Row) -> RowResult<T>,
    ) -> Result<Option<Vec<T>>> {
        let Some(last) = batch.0.last_mut() else { return Ok(None) };
        self.last_serial = last.take("serial")?;
        Ok(Some(batch.all_undamaged(read)?))
    }
}

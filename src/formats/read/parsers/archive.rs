//! A zip archive that unpacks to no more than the limit, whatever sizes it claims.

use std::io::{Cursor, Read};

use zip::{ZipArchive, result::ZipError};

use super::Fault;
use super::faults::{damaged, locked};
use crate::limits::documents::{ARCHIVE_PARTS, UNPACKED_BYTES};

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    names: Vec<String>,
    unpacked: usize,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        // Each part has this before its entry in the directory, which is read whole.
        ARCHIVE_PARTS.check(bytes.windows(4).filter(|start| start == b"PK\x01\x02").count())?;
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(fault)?;
        let names = zip.file_names().flatten().map(|name| name.replace('\\', "/")).collect();
        Ok(Self { zip, names, unpacked: 0 })
    }

    /// The first part whose name starts so, in any case.
    pub fn find(&self, start: &str) -> Option<usize> {
        let starts =
            |name: &str| name.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
        self.names.iter().position(|name| starts(name))
    }

    /// The bytes of that part, or none if there is no such part.
    pub fn read(&mut self, start: &str) -> Result<Vec<u8>, Fault> {
        let Some(index) = self.find(start) else { return Ok(Vec::new()) };
        let (room, mut bytes) = (UNPACKED_BYTES.max - self.unpacked, Vec::new());
        let mut part = self.zip.by_index(index).map_err(fault)?.take(room as u64 + 1);
        self.unpacked += part.read_to_end(&mut bytes).map_err(damaged)?;
        UNPACKED_BYTES.check(self.unpacked)?;
        Ok(bytes)
    }
}

fn fault(error: ZipError) -> Fault {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => locked(),
        ZipError::InvalidArchive(_) | ZipError::Io(_) => damaged("it is cut short or garbled"),
        other => damaged(other),
    }
}

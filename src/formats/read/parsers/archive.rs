//! A zip archive that unpacks to no more than the limit, whatever sizes it claims.

use std::io::{self, Cursor, Read, Write};

use zip::{ZipArchive, result::ZipError};

use super::{Fault, damaged, locked};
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
        let names = zip.file_names().flatten().map(String::from).collect();
        Ok(Self { zip, names, unpacked: 0 })
    }

    /// The first part whose name starts so.
    pub fn find(&self, start: &str) -> Option<usize> {
        self.names.iter().position(|name| name.starts_with(start))
    }

    /// The bytes of that part, or none if there is no such part.
    pub fn read(&mut self, start: &str) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        if let Some(index) = self.find(start) {
            self.unpack(index, &mut bytes)?;
        }
        Ok(bytes)
    }

    /// Tries every part but the pictures, for a reader that will unpack them with no limit.
    pub fn check_whole(&mut self) -> Result<(), Fault> {
        for index in 0..self.names.len() {
            if !self.names[index].starts_with("xl/media/") {
                self.unpack(index, &mut io::sink())?;
            }
        }
        Ok(())
    }

    fn unpack(&mut self, index: usize, out: &mut impl Write) -> Result<(), Fault> {
        let room = UNPACKED_BYTES.max - self.unpacked;
        let mut part = self.zip.by_index(index).map_err(fault)?.take(room as u64 + 1);
        self.unpacked += io::copy(&mut part, out).map_err(damaged)? as usize;
        Ok(UNPACKED_BYTES.check(self.unpacked)?)
    }
}

fn fault(error: ZipError) -> Fault {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => locked(),
        ZipError::InvalidArchive(_) | ZipError::Io(_) => damaged("it is cut short or garbled"),
        other => damaged(other),
    }
}

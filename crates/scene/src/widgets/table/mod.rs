//! A table of any size that zooms: from a bitmap of the whole to cells that can be read.
//!
//! The widget places cells and moves the camera. What a cell means and shows is its user's business.
//!
//! ```
//! use perfect_play_scene::Rect;
//! use perfect_play_scene::widgets::table::{Camera, Cell, Lattice, Outline};
//!
//! let lattice = Lattice::new(Outline::Grid { rows: 100, columns: 1000 }, 20.0);
//! let (area, cell) = (Rect::new(0.0, 0.0, 600.0, 400.0), Cell::new(40, 700));
//! assert!(!lattice.view(area, Camera::FAR).is_readable);
//!
//! let close = lattice.view(area, Camera::close_to(lattice.outline.middle(cell)));
//! assert_eq!(close.cell_under(area.center()), Some(cell));
//! ```

mod bitmap;
mod controls;
mod outline;
mod view;

pub use controls::Controls;
pub use outline::{Cell, Outline};
pub use view::{Camera, Lattice, TableView};

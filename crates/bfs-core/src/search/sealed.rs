//! Keeps other crates from implementing the traits of a search, so that they are free to change.

#[allow(unreachable_pub, reason = "it stands in public bounds")]
pub trait Sealed {}

impl Sealed for () {}

/// Seals each type, and has it shown by its name alone, since a closure is not `Debug`.
macro_rules! parts {
    ($($name:ident<$($parameter:tt),*>),*) => {$(
        impl<$($parameter),*> $crate::search::sealed::Sealed for $name<$($parameter),*> {}

        impl<$($parameter),*> std::fmt::Debug for $name<$($parameter),*> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    )*};
}
pub(super) use parts;

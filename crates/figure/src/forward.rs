//! For a story that wraps another.

/// Passes each method on to the field `story`, in the scope that the wrapper's `scope` opens.
macro_rules! forward {
    ($(fn $method:ident($this:ident: $receiver:ty $(, $name:ident: $kind:ty)*) $(-> $result:ty)?;)*) => {$(
        fn $method($this: $receiver $(, $name: $kind)*) $(-> $result)? {
            let _scope = $this.scope();
            $this.story.$method($($name),*)
        }
    )*};
}

pub(crate) use forward;

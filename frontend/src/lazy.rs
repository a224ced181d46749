//! Lazy loading. The build splits the page's wasm into parts, and each is fetched when it is first needed.

use leptos::wasm_split::SplitLoaderError;

use crate::platform::with_timeout;

const TIMEOUT_MS: u32 = 10_000;

pub type LoadResult<T> = Result<T, SplitLoaderError>;

/// Makes a function `async`, so that a call first fetches the named part. The build moves the code that only such
/// functions use into their part. trunk cannot split a wasm file, so under it the code is already there.
macro_rules! lazy {
    (in $part:ident: fn $name:ident($($argument:ident: $type:ty),* $(,)?) -> $output:ty $body:block) => {
        #[cfg(not(feature = "trunk"))]
        #[leptos::wasm_split::wasm_split($part, fallible, wasm_split_path = leptos::wasm_split)]
        fn $name($($argument: $type),*) -> $crate::lazy::LoadResult<$output> {
            let output = $body;
            Ok(output)
        }

        #[cfg(feature = "trunk")]
        async fn $name($($argument: $type),*) -> $crate::lazy::LoadResult<$output> {
            Ok($body)
        }
    };
}

pub(crate) use lazy;

/// Awaits a call of a [`lazy!`] function. `None` if its part cannot be fetched in time.
pub async fn load<T>(call: impl Future<Output = LoadResult<T>>) -> Option<T> {
    with_timeout(TIMEOUT_MS, call).await?.ok()
}

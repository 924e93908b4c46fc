// The file that a manifest names as an effect's `common` replaces this one.

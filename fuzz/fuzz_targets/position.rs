#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| kingsboard_fuzz::check_position(data));

#![cfg_attr(fuzzing, no_main)]

code_breaker_fuzz::target!(dare);

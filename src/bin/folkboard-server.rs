/// A move makes some 150 small allocations, often freed on another thread. The system's allocator took a fifth of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    folkboard::run_server()
}

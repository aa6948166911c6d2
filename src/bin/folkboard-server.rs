fn main() -> std::process::ExitCode {
    folkboard::run_server()
}

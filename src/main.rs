fn main() -> std::process::ExitCode {
    bingosweeper::run()
}

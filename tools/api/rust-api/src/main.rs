//! Prints the public items in a rustdoc JSON file, one to a line, for `tools/api/pin.py`.

fn main() -> Result<(), public_api::Error> {
    let json = std::env::args().nth(1).expect("the path of a rustdoc JSON file");
    let builder = public_api::Builder::from_rustdoc_json(json);
    for item in builder.omit_blanket_impls(true).omit_auto_trait_impls(true).build()?.items() {
        println!("{item}");
    }
    Ok(())
}

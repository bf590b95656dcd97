// Arithmetic on one number, from which the order of passes can be told.

@group(0) @binding(0) var<uniform> amount: u32;
@group(0) @binding(1) var<storage, read_write> result: u32;
@group(0) @binding(2) var<storage, read> first: u32;
@group(0) @binding(3) var<storage, read> second: u32;

@compute @workgroup_size(1)
fn fill() {
    result = amount;
}

@compute @workgroup_size(1)
fn multiply() {
    result *= amount;
}

@compute @workgroup_size(1)
fn add() {
    result = first + second + amount;
}

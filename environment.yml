name: wick
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cmake=4.4.4
  - ninja=1.13.2
  - pkg-config=0.29.2
  - wgpu-native=27.0.4
  - webgpu-headers=0.0.0.2024.11.12.bac5208
  - libvulkan-loader=1.4.357
  - mesa-lavapipe=26.2.3
  - sdl3=3.4.18
  - jansson=2.15.0
  - expat=2.8.5
  - zlib=1.3.2
  - zstd=1.5.7
  - libpng=1.6.59
  - libjpeg-turbo=3.2.0
  - libwebp=1.6.0
  - openexr=3.4.15
  - draco=1.5.7
  - meshoptimizer=1.0.1
  - plutosvg=0.0.7
  - plutovg=1.3.2
  - freetype=2.14.3  # plutosvg.pc requires it
  - glslang=16.6.0
  - spirv-tools=2026.4
  - cmocka=2.0.1
  - python=3.15.1

#include "host.h"

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message,
                      void *opening, void *unused) {
    (void)status, (void)message, (void)unused;
    ((host *)opening)->device = device;
}

static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                     void *owner, void *unused) {
    (void)device, (void)type, (void)unused;
    print_error("%.*s\n", (int)message.length, message.data);
    ((host *)owner)->error_count++;
}

int open_host(void **state) {
    host *program = test_calloc(1, sizeof *program);
    *state = program;

    /* Only to find the adapter on which the other tests run. */
    void *finder = NULL;
    assert_int_equal(open_context(&finder), 0);
    WGPUDeviceDescriptor descriptor = {
        .uncapturedErrorCallbackInfo = {.callback = on_error, .userdata1 = program}};
    WGPURequestDeviceCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_device, .userdata1 = program};
    wgpuAdapterRequestDevice(wick_device_describe(finder).adapter, &descriptor, answer);
    wick_destroy(finder);
    assert_non_null(program->device);

    wick_error err;
    assert_ok(wick_create(&(wick_desc){.device = program->device}, &program->ctx, &err), &err);
    return 0;
}

int close_host(void **state) {
    host *program = *state;
    wick_destroy(program->ctx);
    wgpuDeviceRelease(program->device);
    assert_int_equal(program->error_count, 0);
    test_free(program);
    return 0;
}

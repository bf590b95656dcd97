/* Recording into the host's command encoder. */
#include "api/check.h"
#include "api/context.h"

void wick_use_encoder(wick_context *ctx, WGPUCommandEncoder encoder) {
    if (!ctx)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    if (ctx->gpu.loan.encoder)
        wk_break_rule(call.err, WICK_RULE_CALL_ORDER,
                      "%s: the last encoder still awaits wick_notify_submitted", __func__);
    else if (wk_is_given(&call, "encoder", encoder))
        wk_gpu_borrow_encoder(&ctx->gpu, encoder);
}

void wick_notify_submitted(wick_context *ctx) {
    if (!ctx)
        return;
    if (ctx->gpu.loan.encoder)
        wk_gpu_return_encoder(&ctx->gpu);
    else
        wk_break_rule(wk_record(ctx), WICK_RULE_CALL_ORDER, "%s: no encoder is in use", __func__);
}

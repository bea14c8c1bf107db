; Tangled from chapters/snes/angles.nw (edit it there; checksum 2362428131)
; Copyright (c) 2026 The Frame by Frame authors
; SPDX-License-Identifier: MIT

; A part of fbf.s: the 8.8 sine and atan2 of fbf/fixed_angle.c.

; The high byte of A picks an entry, and the low byte is the weight.
.macro fbfi_lerp_words table
    phx
    sep #$20
    sta $4202
    rep #$20
    xba
    and #$00FF
    asl a
    tax
    fbfi_gap {f:table+2,x}, {f:table,x}
    sep #$20
    sta $4203                   ; the rise is below 256
    rep #$20                    ; 3 cycles,
    lda #128                    ; 3,
    clc                         ; 2,
    adc $4216                   ; and 3 before the read
    xba
    and #$00FF
    clc
    adc f:table,x
    plx
.endmacro

.macro fbfi_mirror about        ; A = about - A
    eor #$FFFF
    sec
    adc #about
.endmacro

.proc fbf_snes_cos
    clc
    adc #$4000
    jmp fbf_snes_sin
.endproc

.proc fbf_snes_sin
    tay                         ; its top bit is the result's sign
    and #$7FFF
    cmp #$4001
    bcc @folded
    fbfi_mirror $8000
@folded:
    fbfi_lerp_words fbf_sine_8_8
    clc
    adc #16
    .repeat 5
    lsr a
    .endrepeat
    cpy #$8000
    bcc @done
    fbf_negate
@done:
    rts
.endproc

; The angle whose tangent is A / spare, for A <= spare <= 32768.
.proc fbfi_octant_angle
    pei (fbf_spare)
    stz fbf_spare               ; gathers the quotient
    ldy #15
@divide:
    cmp 1,s
    bcc @shift
    sbc 1,s                     ; leaves the carry set
@shift:
    rol fbf_spare
    asl a
    dey
    bne @divide
    pla
    lda fbf_spare
    fbfi_lerp_words fbf_atan_8_8
    rts
.endproc

.proc fbf_snes_atan2
    lda fbf_right
    fbf_abs
    sta fbf_spare
    lda fbf_left
    fbf_abs
    ldy fbf_spare
    cmp fbf_spare
    bcc @gentle
    bne @steep
    tya
    beq @done                   ; both are 0
@gentle:
    jsr fbfi_octant_angle
    bra @unfold
@steep:
    sta fbf_spare
    tya
    jsr fbfi_octant_angle
    fbfi_mirror $4000
@unfold:
    bit fbf_right
    bpl @rightwards
    fbfi_mirror $8000
@rightwards:
    bit fbf_left
    bpl @done
    fbf_negate
@done:
    rts
.endproc

; From `fbf angle-table --show ca65`, with --table sine-8.8 and atan-8.8.
fbf_sine_8_8:
    .word 0, 201, 402, 603, 803, 1003, 1202, 1401, 1598, 1795, 1990
    .word 2185, 2378, 2570, 2760, 2948, 3135, 3320, 3503, 3683, 3862, 4038
    .word 4212, 4383, 4551, 4717, 4880, 5040, 5197, 5351, 5501, 5649, 5793
    .word 5933, 6070, 6203, 6333, 6458, 6580, 6698, 6811, 6921, 7027, 7128
    .word 7225, 7317, 7405, 7489, 7568, 7643, 7713, 7779, 7839, 7895, 7946
    .word 7993, 8035, 8071, 8103, 8130, 8153, 8170, 8182, 8190, 8192, 8192
fbf_atan_8_8:
    .word 0, 163, 326, 489, 651, 813, 975, 1136, 1297, 1457, 1617
    .word 1775, 1933, 2090, 2246, 2401, 2555, 2708, 2860, 3010, 3159, 3307
    .word 3453, 3599, 3742, 3884, 4025, 4164, 4302, 4438, 4572, 4705, 4836
    .word 4966, 5094, 5220, 5344, 5467, 5589, 5708, 5826, 5943, 6058, 6171
    .word 6282, 6392, 6500, 6607, 6712, 6815, 6917, 7018, 7117, 7214, 7310
    .word 7405, 7498, 7589, 7679, 7768, 7856, 7942, 8026, 8110, 8192, 8192

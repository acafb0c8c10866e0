Option Explicit

Private WithEvents ExcelEvents As Application

Private Sub Workbook_Open()
    Dim book As Workbook
    Set ExcelEvents = Application
    DescribeOnce
    For Each book In Application.Workbooks
        RepairWorkbook book
    Next book
End Sub

Private Sub ExcelEvents_WorkbookOpen(ByVal Wb As Workbook)
    RepairWorkbook Wb
End Sub

Private Sub ExcelEvents_WorkbookActivate(ByVal Wb As Workbook)
    DescribeOnce
End Sub
